// Nim values from the rules alone: a state's value is the mex of its options' values, and a sum's
// is the XOR of its parts' (Sprague and Grundy).
#pragma once

#include <cstdint>
#include <type_traits>
#include <vector>

#include <grundy/solve/memo.hpp>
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
    budget.hold(footprint(state));
    std::uint64_t total = 0;
    for_each_component(rules_, state, [&](const State& part) { total ^= solve(part, budget); });
    return total;
  }

 private:
  using Nimber = std::uint32_t;

  Nimber solve(const State& root, Budget& budget) {
    if constexpr (HasIndex<R>) {
      const std::size_t index = rules_.index(root);
      while (values_.size() <= index) add_next_value(budget);
      return values_[index];
    } else {
      return values_.solve(root, budget, [&](const State& state, const auto& value_of) {
        return mex_of_options(state, value_of);
      });
    }
  }

  [[gnu::flatten]] void add_next_value(Budget& budget) {
    const Nimber* const values = values_.data();
    std::size_t visits = 0;
    values_.push_back(mex_of_options(rules_.state_at(values_.size()), [&](const State& part) {
      ++visits;
      return values[rules_.index(part)];
    }));
    budget.spend(64 * visits);
  }

  // value_of(part) is 0 or what this has returned before.
  template <class ValueOf>
  Nimber mex_of_options(const State& state, const ValueOf& value_of) {
    std::uint64_t* const seen_by = seen_by_.data();
    const std::uint64_t stamp = ++stamp_;
    rules_.moves(state, [&](const MoveOf<R>& move) {
      Nimber option = 0;
      for_each_successor(rules_, state, move, [&](const State& next) {
        for_each_component(rules_, next, [&](const State& part) { option ^= value_of(part); });
      });
      seen_by[option] = stamp;
    });
    std::size_t mex = 0;
    while (seen_by[mex] == stamp) ++mex;
    // Every XOR of values stays below a power of 2 that is above them all; one more ends the scan.
    if (mex + 1 == seen_by_.size()) {
      if (mex > UINT32_MAX) throw LimitError("a nim value found by search must fit in 32 bits");
      seen_by_.resize(2 * mex + 1);
    }
    return static_cast<Nimber>(mex);
  }

  const R& rules_;
  Context& context_;
  std::conditional_t<HasIndex<R>, std::vector<Nimber>, Memo<State, Nimber>> values_;
  std::vector<std::uint64_t> seen_by_ = std::vector<std::uint64_t>(65);
  std::uint64_t stamp_ = 0;
};

}  // namespace grundy
