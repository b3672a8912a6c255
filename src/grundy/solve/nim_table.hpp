// Nim values from the bottom up, for a ruleset that numbers its states.
#pragma once

#include <cstdint>
#include <vector>

#include <grundy/solve/budget.hpp>
#include <grundy/solve/ruleset.hpp>

namespace grundy {

// Visits the nim value of each option, where value_of(part) is the nim value of one component.
template <ImpartialRuleset R, class ValueOf, class Visit>
void for_each_option_value(const R& rules, const StateOf<R>& state, const ValueOf& value_of,
                           Visit visit) {
  rules.moves(state, [&](const MoveOf<R>& move) {
    std::uint64_t option = 0;
    for_each_successor(rules, state, move, [&](const StateOf<R>& next) {
      for_each_component(rules, next, [&](const StateOf<R>& part) { option ^= value_of(part); });
    });
    visit(option);
  });
}

template <ImpartialRuleset R>
class NimTable {
 public:
  std::uint64_t solve(const R& rules, const StateOf<R>& state, Budget& budget) {
    const std::size_t index = rules.index(state);
    while (values_.size() <= index) budget.spend(64 * add_value(rules));
    return values_[index];
  }

 private:
  // Returns the number of moves that it looked at.
  [[gnu::flatten]] std::size_t add_value(const R& rules) {
    const std::uint32_t* const values = values_.data();
    std::uint64_t* const seen_by = seen_by_.data();
    const std::uint64_t stamp = ++stamp_;
    std::size_t moves = 0;
    for_each_option_value(
        rules, rules.state_at(values_.size()),
        [&](const StateOf<R>& part) { return values[rules.index(part)]; },
        [&](std::uint64_t option) {
          seen_by[option] = stamp;
          ++moves;
        });
    std::uint32_t mex = 0;
    while (seen_by[mex] == stamp) ++mex;
    // Every XOR of values stays below a power of 2 that is above them all; one more ends the scan.
    if (mex + 1 == seen_by_.size()) seen_by_.resize(2 * std::size_t{mex} + 1);
    values_.push_back(mex);
    return moves;
  }

  std::vector<std::uint32_t> values_;
  std::vector<std::uint64_t> seen_by_ = std::vector<std::uint64_t>(65);
  std::uint64_t stamp_ = 0;
};

}  // namespace grundy
