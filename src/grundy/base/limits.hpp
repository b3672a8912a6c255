// The time, memory and threads that work may use, and the means to stop it.
#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <thread>

namespace grundy {

struct Progress {
  std::string_view unit;  // what is being counted, in the plural: "heaps", "positions"
  std::uint64_t done = 0;
  std::uint64_t total = 0;  // 0 if not known
  double seconds = 0;       // since the question was asked
};

struct Settings {
  std::optional<double> timeout = {};      // seconds for each question
  std::optional<std::size_t> memory = {};  // bytes; by default a third of what is free
  unsigned threads = 1;
  // Polled on the thread that asked the question; true stops the work with Interrupted.
  std::function<bool()> interrupted = {};
  // Called on that thread a few times a second during long work.
  std::function<void(const Progress&)> progress = {};
};

// Long work calls check() often, directly or through a Ticker, and reserve() before a large
// allocation. Both may be called from any thread. Memory is measured as the process's resident
// size, so containers need no accounting of their own.
class Limits {
 public:
  explicit Limits(Settings settings = {});

  // Replaces the settings, between two questions.
  void configure(Settings settings);

  // Begins a question on the calling thread: restarts the clock and forgets an interruption.
  void start();

  // Throws LimitError if time or memory has run out, and Interrupted if the user said stop.
  // Costs about as much as reading the clock.
  void check();

  // Throws LimitError unless `bytes` more fit in memory.
  void reserve(std::size_t bytes);

  // Checks, and shows progress if it is time to.
  void report(std::string_view unit, std::uint64_t done, std::uint64_t total = 0);

  std::size_t memory() const;       // the limit, in bytes
  std::size_t memory_left() const;  // the limit less what is in use
  unsigned threads() const { return settings_.threads; }
  double seconds() const;  // since start()
  const Settings& settings() const { return settings_; }

 private:
  friend class Allowance;

  [[noreturn]] void fail_memory() const;

  Settings settings_;
  mutable std::atomic<std::size_t> memory_;  // 0 until the default is first needed
  std::chrono::steady_clock::time_point started_;
  std::thread::id asker_;
  std::atomic<double> next_memory_check_;
  std::atomic<bool> interrupted_;
  double next_poll_ = 0;
  double next_report_ = 0;
  std::optional<double> allowed_until_;
};

// While it lives, check() also throws LimitError once `seconds` have passed. It bounds work that
// is optional, whose caller catches the error.
class Allowance {
 public:
  Allowance(Limits& limits, double seconds) : limits_(limits), outer_(limits.allowed_until_) {
    const double end = limits.seconds() + seconds;
    if (!outer_ || end < *outer_) limits.allowed_until_ = end;
  }
  Allowance(const Allowance&) = delete;
  Allowance& operator=(const Allowance&) = delete;
  ~Allowance() { limits_.allowed_until_ = outer_; }

  bool is_spent() const { return limits_.seconds() > *limits_.allowed_until_; }

 private:
  Limits& limits_;
  std::optional<double> outer_;
};

// Counts the steps of one thread's inner loop and checks the limits every few thousand. With a
// unit, the count is also shown as progress.
class Ticker {
 public:
  explicit Ticker(Limits& limits, std::string_view unit = {}) : limits_(&limits), unit_(unit) {}

  void tick(std::uint64_t steps = 1) {
    steps_ += steps;
    if (steps_ >= next_check_) [[unlikely]]
      check();
  }

  std::uint64_t steps() const { return steps_; }

 private:
  static constexpr std::uint64_t interval = 4096;

  void check();

  Limits* limits_;
  std::string_view unit_;
  std::uint64_t steps_ = 0;
  std::uint64_t next_check_ = interval;
};

}  // namespace grundy
