#include <algorithm>
#include <map>
#include <string>

#include <grundy/base/error.hpp>
#include <grundy/heaps/heap_levels.hpp>
#include <grundy/heaps/heap_solver.hpp>
#include <grundy/heaps/saltus_proof.hpp>

namespace grundy {

void for_each_heap_move(const HeapRules& rules, const Integer& heap, HeapMoveVisitor visit) {
  for (const Removal& take : rules.takes()) {
    if (take.amount > heap) break;
    const Integer left = heap - take.amount;
    if (take.leaves(0) && left == 0) visit({take.amount, {}});
    if (take.leaves(1) && left > 0) visit({take.amount, {left}});
    const Integer last = take.leaves(2) ? rules.last_split(left) : 0;
    for (Integer a = 1; a <= last; ++a) visit({take.amount, {a, left - a}});
    for (Integer a = 1; take.leaves(3) && 3 * a <= left; ++a) {
      for (Integer b = a; a + 2 * b <= left; ++b) visit({take.amount, {a, b, left - a - b}});
    }
  }
}

// Each look takes linear time, so the looks are a fixed ratio apart.
std::size_t HeapSolver::next_check() const { return checked_ + checked_ / 8 + 64; }

void HeapSolver::look_for_period(Limits& limits) {
  if (checked_ == sequence_.size()) return;
  const HeapRules& rules = sequence_.rules();
  period_ = proved_period(rules, sequence_.values());
  observed_ = observed_saltus(rules, sequence_.values());
  if (observed_ && heaps::saltus_holds(rules, sequence_.values(), *observed_, limits)) {
    period_ = observed_;
    period_->theorem = "a finite automaton that checks the mex rule for all heaps";
  }
  checked_ = sequence_.size();
}

void HeapSolver::cover(std::size_t count, Limits& limits, std::size_t goal) {
  while (!period_ && sequence_.size() < count) {
    sequence_.extend(std::min(count, next_check()), limits, goal);
    if (sequence_.size() >= next_check()) look_for_period(limits);
  }
}

void HeapSolver::seek_period(std::optional<std::size_t> count, Limits& limits) {
  if (count) cover(*count, limits, *count);
  const double end = limits.seconds() + default_period_search_seconds;
  while (!count && !period_ && (limits.settings().timeout || limits.seconds() < end)) {
    cover(sequence_.size() + sequence_.size() / 64 + 64, limits, 0);
  }
  if (!period_) look_for_period(limits);
}

void HeapSolver::known_values(std::uint64_t first, std::span<std::uint64_t> values) const {
  sequence_.values().visit([&](auto computed) {
    if (first + values.size() <= computed.size()) {
      std::ranges::copy(computed.subspan(first, values.size()), values.begin());
      return;
    }
    for (std::size_t i = 0; i < values.size(); ++i) {
      const bool follows =
          i >= period_->period && first + i >= period_->preperiod + period_->period;
      values[i] = follows ? values[i - period_->period] + period_->saltus : value_of(first + i);
    }
  });
}

Integer HeapSolver::nim_value(const Integer& heap, Limits& limits) {
  if (period_ || heap < sequence_.size()) return value_of(heap);
  if (heap < (1 << 20) || heap < limits.memory()) {
    // Going a little further spares a rising series of questions from many short steps.
    const std::size_t size = sequence_.size();
    const auto count = std::max(static_cast<std::size_t>(heap) + 1, size + size / 64);
    cover(count, limits, count);
    return value_of(heap);
  }
  seek_period(std::nullopt, limits);
  if (period_) return value_of(heap);
  throw LimitError(
      "the values up to heap {} do not fit in memory, and those up to {} prove no period; "
      "--timeout lets the search go on for longer",
      excerpt(to_string(heap)), sequence_.size() - 1);
}

// Finds the moves from a covered heap to one value. `Size` holds the heap and its value.
template <class Size>
class HeapSolver::MoveFinder {
 public:
  MoveFinder(const HeapSolver& solver, Limits& limits, HeapMoveVisitor visit)
      : solver_(solver), ticker_(limits), visit_(visit) {}

  void find(const Size& heap, const Size& target) {
    const HeapRules& rules = solver_.sequence_.rules();
    for (int parts = 0; parts <= 3; ++parts) {
      for (const std::uint64_t amount : rules.amounts_leaving(parts)) {
        if (amount > heap) break;
        const Size left = heap - amount;
        if (parts == 0 && left == 0 && target == 0) report({amount, {}});
        if (parts == 1 && left > 0 && solver_.value_of(left) == target) report({amount, {left}});
        if (parts == 2) {
          splits(left, 1, rules.last_split(left), target,
                 [&](const Size& a) { report({amount, {a, left - a}}); });
        }
        if (parts == 3) triples(amount, left, target);
      }
    }
  }

 private:
  static constexpr std::size_t most_moves = 1'000'000;

  // Whether a whole period of smallest parts from `first` on has been tried, so that the later ones
  // bring no new value.
  bool repeats(const Size& first, const Size& next) const {
    const std::optional<Period>& period = solver_.period_;
    return period && period->saltus == 0 && next - first > period->preperiod + period->period;
  }

  template <class Visit>
  void splits(const Size& tokens, const Size& first, const Size& last, const Size& target,
              Visit visit) {
    const std::size_t before = reported_;
    for (Size a = first; a <= last && (reported_ > before || !repeats(first, a)); ++a) {
      ticker_.tick();
      if (solver_.period_ && ticker_.steps() > most_steps_)
        throw LimitError("there are too many splits to try them all");
      if ((solver_.value_of(a) ^ solver_.value_of<Size>(tokens - a)) == target) visit(a);
    }
  }

  void triples(std::uint64_t amount, const Size& tokens, const Size& target) {
    const std::size_t before = reported_;
    for (Size a = 1; a <= tokens / 3 && (reported_ > before || !repeats(1, a)); ++a) {
      splits(tokens - a, a, (tokens - a) / 2, target ^ solver_.value_of(a),
             [&](const Size& b) { report({amount, {a, b, tokens - a - b}}); });
    }
  }

  void report(const HeapMove& move) {
    if (++reported_ > most_moves) throw LimitError("there are more than {} such moves", most_moves);
    visit_(move);
  }

  const HeapSolver& solver_;
  Ticker ticker_;
  HeapMoveVisitor visit_;
  std::size_t reported_ = 0;
  // Only a search for every move of a heap far beyond the sequence gets this far.
  std::uint64_t most_steps_ = 100'000'000 + 10 * solver_.sequence_.size();
};

void HeapSolver::moves_to_value(const Integer& heap, const Integer& target, Limits& limits,
                                HeapMoveVisitor visit) {
  const Integer value = nim_value(heap, limits);
  if (value == target) return;
  // With a saltus, all parts of a move may have to be huge, so the first move is constructed.
  std::optional<HeapMove> first;
  if (period_ && period_->saltus != 0 && heap >= sequence_.size()) {
    first = heaps::HeapLevels(sequence_.rules(), sequence_.values(), *period_)
                .move_to(heap, value, target, limits);
    if (!first) return;
    visit(*first);
  }
  const auto visit_others = [&](const HeapMove& move) {
    if (move != first) visit(move);
  };
  if (bit_length(heap | value | target) < 64) {
    MoveFinder<std::uint64_t>(*this, limits, visit_others)
        .find(static_cast<std::uint64_t>(heap), static_cast<std::uint64_t>(target));
  } else {
    MoveFinder<Integer>(*this, limits, visit_others).find(heap, target);
  }
}

HeapSolver& heap_solver(Context& context, const HeapRules& rules) {
  auto& solvers = context.cache<std::map<std::string, HeapSolver>>();
  return solvers.try_emplace(rules.name(), rules).first->second;
}

}  // namespace grundy
