// Nim values from the rules alone: a state's value is the mex of its options' values, and a sum's
// is the XOR of its parts' (Sprague and Grundy).
#pragma once

#include <cstdint>

#include <grundy/solve/memo.hpp>
#include <grundy/solve/mex.hpp>
#include <grundy/solve/ruleset.hpp>

namespace grundy {

template <ImpartialRuleset R>
class NimValueSolver {
 public:
  using State = StateOf<R>;

  // The rules and the context must outlive the solver.
  NimValueSolver(const R& rules, Context& context) : rules_(rules), context_(context) {}

  std::uint64_t nim_value(const State& state, Effort effort = Effort::full) {
    Budget budget(context_.limits(), effort);
    const auto evaluate = [&](const State& part, const auto& value_of) {
      return mex_of_options(part, value_of);
    };
    std::uint64_t total = 0;
    for_each_component(rules_, state,
                       [&](const State& part) { total ^= memo_.solve(part, budget, evaluate); });
    return total;
  }

 private:
  template <class ValueOf>
  std::uint64_t mex_of_options(const State& state, const ValueOf& value_of) {
    options_.clear();
    rules_.moves(state, [&](const MoveOf<R>& move) {
      std::uint64_t option = 0;
      for_each_successor(rules_, state, move, [&](const State& next) {
        for_each_component(rules_, next, [&](const State& part) { option ^= value_of(part); });
      });
      options_.insert(option);
    });
    return options_.mex();
  }

  const R& rules_;
  Context& context_;
  Memo<State, std::uint64_t> memo_;
  MexSet options_;
};

}  // namespace grundy
