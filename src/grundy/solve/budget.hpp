// How much work a search may do before it gives up.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>

#include <grundy/base/error.hpp>
#include <grundy/base/limits.hpp>

namespace grundy {

enum class Effort {
  cheap,    // a few milliseconds, for an answer that is only nice to have
  bounded,  // a few seconds, where the work is known to explode
  full,     // up to the limits of time and memory
};

class TooLarge : public LimitError {
 public:
  using LimitError::LimitError;
};

// Counts steps rather than seconds, so that a question gets the same answer on every machine.
class Budget {
 public:
  Budget(Limits& limits, Effort effort) : ticker_(limits, "moves") {
    if (effort != Effort::full) most_steps_ = most_steps(effort);
    if (effort != Effort::full) most_bytes_ = effort == Effort::cheap ? 1 << 20 : 1 << 26;
  }

  // For less than full effort.
  static std::uint64_t most_steps(Effort effort) {
    return effort == Effort::cheap ? 200'000 : 60'000'000;
  }

  // Accounts for one visit to a state of that size.
  void spend(std::size_t bytes) {
    ticker_.tick(1 + bytes / 64);
    if (ticker_.steps() > most_steps_) [[unlikely]]
      give_up();
  }

  // Accounts for the states that wait to be solved.
  void hold(std::size_t bytes) const {
    if (bytes > most_bytes_) [[unlikely]]
      give_up();
  }

 private:
  [[noreturn]] static void give_up() { throw TooLarge("the position is too large to search"); }

  Ticker ticker_;
  std::uint64_t most_steps_ = std::numeric_limits<std::uint64_t>::max();
  std::size_t most_bytes_ = std::numeric_limits<std::size_t>::max();
};

}  // namespace grundy
