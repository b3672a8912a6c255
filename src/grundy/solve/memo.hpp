// Memoised recursion over states that never cycle, on an explicit stack.
#pragma once

#include <utility>
#include <vector>

#include <boost/unordered/unordered_flat_map.hpp>

#include <grundy/solve/budget.hpp>
#include <grundy/solve/ruleset.hpp>

namespace grundy {

template <class State, class Value>
class Memo {
 public:
  // evaluate(state, value_of) computes a state's value from value_of(other state). For a state not
  // yet solved value_of gives a placeholder; that state is then solved, and evaluate runs again.
  template <class Evaluate>
  Value solve(const State& root, Budget& budget, Evaluate evaluate) {
    if (const auto found = table_.find(root); found != table_.end()) return found->second;
    std::vector<State> pending = {root};
    const auto value_of = [&](const State& state) {
      const std::size_t bytes = footprint(state);
      budget.spend(bytes);
      if (const auto found = table_.find(state); found != table_.end()) return found->second;
      budget.hold(pending.size() * bytes);
      pending.push_back(state);
      return Value{};
    };
    while (!pending.empty()) {
      const std::size_t depth = pending.size();
      if (!table_.contains(pending.back())) {
        State state = pending.back();
        const Value value = evaluate(std::as_const(state), value_of);
        if (pending.size() > depth) continue;
        table_.emplace(std::move(state), value);
      }
      pending.pop_back();
    }
    return table_.at(root);
  }

 private:
  boost::unordered_flat_map<State, Value, boost::hash<State>> table_;
};

}  // namespace grundy
