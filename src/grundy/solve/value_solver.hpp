// Canonical forms from the rules alone: every position that play can reach gets its value.
#pragma once

#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include <boost/unordered/unordered_flat_map.hpp>

#include <grundy/algebra/algebra.hpp>
#include <grundy/solve/budget.hpp>
#include <grundy/solve/ruleset.hpp>

namespace grundy {

// Splits a state for its value: adds to `sum` any integer that the ruleset takes out, and visits
// the components that are left.
template <Ruleset R, class Visit>
void for_each_term(const R& rules, Algebra& algebra, const StateOf<R>& state, Game& sum,
                   Visit&& visit) {
  if constexpr (HasTakeInteger<R>) {
    StateOf<R> simpler = state;
    sum = algebra.add(sum, algebra.integer(rules.take_integer(simpler)));
    for_each_component(rules, simpler, visit);
  } else {
    for_each_component(rules, state, visit);
  }
}

// Play must always end, but may be of any length: the stack is explicit.
template <Ruleset R>
class ValueSolver {
 public:
  using State = StateOf<R>;

  // The rules must outlive the solver. Its values last until the context drops its caches.
  ValueSolver(const R& rules, Context& context) : rules_(rules), context_(context) {}

  Game value(const State& state, Effort effort = Effort::full) {
    Algebra& algebra = algebra_of(context_);
    Budget budget(context_.limits(), effort);
    Game sum;
    for_each_term(rules_, algebra, state, sum, [&](const State& part) {
      sum = algebra.add(sum, value_of_component(algebra, budget, part));
    });
    return sum;
  }

  Game value_of_component(Algebra& algebra, Budget& budget, const State& part) {
    const auto found = values_.find(part);
    return found != values_.end() ? found->second : solve({algebra, budget, {Game{}}, {{part, 0}}});
  }

 private:
  // A component whose value is yet to be added to an option.
  struct Term {
    State state;
    std::size_t option;
  };

  // A term whose own options are being summed.
  struct Frame {
    std::size_t term;
    std::size_t first_left;
    std::size_t first_right;
  };

  struct Work {
    Algebra& algebra;
    Budget& budget;
    std::vector<Game> options = {};
    std::vector<Term> terms = {};
    std::vector<Frame> frames = {};
  };

  Game solve(Work work) {
    while (!work.terms.empty() || !work.frames.empty()) {
      if (!work.frames.empty() && work.frames.back().term + 1 == work.terms.size()) {
        finish(work);
      } else if (const auto found = values_.find(work.terms.back().state); found != values_.end()) {
        settle(work, found->second);
      } else if (const auto known = shortcut(work.algebra, work.terms.back().state)) {
        settle(work, *known);
      } else {
        expand(work);
      }
    }
    return work.options[0];
  }

  void add_to_last_option(Work& work, const State& state) {
    Game& sum = work.options.back();
    for_each_term(rules_, work.algebra, state, sum, [&](const State& part) {
      work.budget.spend(footprint(part));
      if (const auto found = values_.find(part); found != values_.end()) {
        sum = work.algebra.add(sum, found->second);
      } else {
        work.budget.hold(work.terms.size() * footprint(part));
        work.terms.push_back({part, work.options.size() - 1});
      }
    });
  }

  std::optional<Game> shortcut(Algebra& algebra, const State& state) {
    if constexpr (HasValue<R>) {
      if (const std::optional<Game> known = rules_.value(algebra, state)) return known;
    }
    if (const auto other = opposite_of(rules_, state)) {
      const auto found = values_.find(*other);
      if (found != values_.end()) return remember(state, algebra.negate(found->second));
    }
    return std::nullopt;
  }

  void expand(Work& work) {
    const State state = work.terms.back().state;
    Frame frame = {work.terms.size() - 1, work.options.size(), 0};
    for (const Player player : both_players) {
      frame.first_right = work.options.size();
      for_each_move(rules_, state, player, [&](const MoveOf<R>& move) {
        work.budget.spend(0);
        work.options.emplace_back();
        for_each_successor(rules_, state, move,
                           [&](const State& next) { add_to_last_option(work, next); });
      });
    }
    work.frames.push_back(frame);
  }

  void finish(Work& work) {
    const Frame frame = work.frames.back();
    work.frames.pop_back();
    const std::span<const Game> options = work.options;
    const Game value = work.algebra.from_options(
        options.subspan(frame.first_left, frame.first_right - frame.first_left),
        options.subspan(frame.first_right));
    work.options.resize(frame.first_left);
    settle(work, remember(work.terms.back().state, value));
  }

  void settle(Work& work, Game value) {
    Game& option = work.options[work.terms.back().option];
    option = work.algebra.add(option, value);
    work.terms.pop_back();
  }

  Game remember(const State& state, Game value) {
    if (values_.size() == values_.max_load()) {
      context_.limits().reserve(2 * values_.bucket_count() * (sizeof(State) + sizeof(Game)));
    }
    values_.emplace(state, value);
    return value;
  }

  const R& rules_;
  Context& context_;
  boost::unordered_flat_map<State, Game, boost::hash<State>> values_;
};

}  // namespace grundy
