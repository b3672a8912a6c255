// Answers questions about single heaps of any size, from the nim sequence or from its period.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <utility>

#include <grundy/base/context.hpp>
#include <grundy/base/function_ref.hpp>
#include <grundy/base/integer.hpp>
#include <grundy/heaps/heap_move.hpp>
#include <grundy/heaps/nim_sequence.hpp>
#include <grundy/heaps/period.hpp>

namespace grundy {

void for_each_heap_move(const HeapRules& rules, const Integer& heap, HeapMoveVisitor visit);

// How long a search for a period goes on when neither a last heap nor a timeout is given.
inline constexpr double default_period_search_seconds = 20;

class HeapSolver {
 public:
  explicit HeapSolver(HeapRules rules) : sequence_(std::move(rules)) {}

  NimSequence& sequence() { return sequence_; }
  const std::optional<Period>& period() const { return period_; }
  // While there is none: how many heaps the last look for one covered, and what it saw there.
  std::size_t checked() const { return checked_; }
  const std::optional<Period>& observed() const { return observed_; }

  // Computes until the heaps below `count` are known, directly or by a period. `goal` is the total
  // that progress shows.
  void cover(std::size_t count, Limits& limits, std::size_t goal);
  // Computes until a period is proved, or `count` heaps are known. With no count it goes on until
  // the timeout, or for default_period_search_seconds if there is none.
  void seek_period(std::optional<std::size_t> count, Limits& limits);

  // The values from the heap `first` on, which are covered. They fit, since a heap's value is at
  // most one more than its size.
  void known_values(std::uint64_t first, std::span<std::uint64_t> values) const;

  // Throws LimitError if the heap is out of reach and no period turns up.
  Integer nim_value(const Integer& heap, Limits& limits);
  void moves_to_value(const Integer& heap, const Integer& target, Limits& limits,
                      HeapMoveVisitor visit);

 private:
  template <class Size>
  Size value_of(const Size& heap) const {
    const ValueArray& values = sequence_.values();
    if (heap < values.size()) return values[static_cast<std::size_t>(heap)];
    const Size past = heap - period_->preperiod;
    return values[period_->preperiod + static_cast<std::size_t>(past % period_->period)] +
           past / period_->period * period_->saltus;
  }

  std::size_t next_check() const;
  void look_for_period(Limits& limits);

  template <class Size>
  class MoveFinder;

  NimSequence sequence_;
  std::optional<Period> period_, observed_;
  std::size_t checked_ = 0;
};

// The context's solver for these rules, so that questions share their work. It lasts until the
// context drops its caches.
HeapSolver& heap_solver(Context& context, const HeapRules& rules);

}  // namespace grundy
