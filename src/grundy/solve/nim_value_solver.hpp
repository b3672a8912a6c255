// Nim values from the rules alone: a state's value is the mex of its options' values, and a sum's
// is the XOR of its parts' (Sprague and Grundy).
#pragma once

#include <cstdint>
#include <type_traits>

#include <grundy/solve/memo.hpp>
#include <grundy/solve/mex.hpp>
#include <grundy/solve/nim_table.hpp>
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
    std::uint64_t total = 0;
    for_each_component(rules_, state, [&](const State& part) { total ^= solve(part, budget); });
    return total;
  }

 private:
  std::uint64_t solve(const State& root, Budget& budget) {
    if constexpr (HasIndex<R>) {
      return memo_.solve(rules_, root, budget);
    } else {
      return memo_.solve(root, budget, [&](const State& state, const auto& value_of) {
        options_.clear();
        for_each_option_value(rules_, state, value_of,
                              [&](std::uint64_t option) { options_.insert(option); });
        return options_.mex();
      });
    }
  }

  const R& rules_;
  Context& context_;
  std::conditional_t<HasIndex<R>, NimTable<R>, Memo<State, std::uint64_t>> memo_;
  MexSet options_;
};

}  // namespace grundy
