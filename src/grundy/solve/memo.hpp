// Memoised recursion over states that never cycle, on an explicit stack.
#pragma once

#include <algorithm>
#include <functional>
#include <utility>
#include <vector>

#include <grundy/solve/budget.hpp>
#include <grundy/solve/memo_table.hpp>
#include <grundy/solve/ruleset.hpp>

namespace grundy {

template <class State, class Value>
class Memo {
 public:
  // evaluate(state, value_of) computes a state's value from value_of(other state). For a state not
  // yet solved value_of gives a placeholder; that state is then solved, and evaluate runs again.
  template <class Evaluate>
  Value solve(const State& root, Budget& budget, Evaluate evaluate) {
    if (const Value* found = table_.find(root)) return *found;
    // The stack is borrowed, so that it is allocated once and an error frees it.
    std::vector<State> pending = std::move(spare_stack_);
    pending.push_back(root);
    while (!pending.empty()) {
      const std::size_t depth = pending.size();
      if (!table_.find(pending.back())) {
        State state = pending.back();
        const Value value = attempt(state, pending, budget, evaluate);
        if (pending.size() > depth) continue;
        table_.insert(std::move(state), value);
      }
      pending.pop_back();
    }
    if (pending.capacity() <= 1024) spare_stack_ = std::move(pending);
    return *table_.find(root);
  }

 private:
  template <class Evaluate>
    requires(!WordState<State>)
  Value attempt(const State& state, std::vector<State>& pending, Budget& budget,
                Evaluate& evaluate) {
    return evaluate(state, [&](const State& other) { return look_up(other, pending, budget); });
  }

  // Nearly every look-up is one comparison and one load, with the rest kept out of the loop.
  template <class Evaluate>
    requires WordState<State>
  [[gnu::flatten]] Value attempt(State state, std::vector<State>& pending, Budget& budget,
                                 Evaluate& evaluate) {
    const std::span<const Value> unbroken = table_.unbroken();
    const auto depth = std::ssize(pending);
    std::size_t visits = 0;
    const Value value = evaluate(state, [&](State other) {
      ++visits;
      const auto index = static_cast<std::size_t>(other);
      if (index < unbroken.size()) [[likely]]
        return unbroken[index];
      return look_up_word(other, pending, budget);
    });
    budget.spend(64 * visits);
    // Small states are mostly nearer the end of play, and solving them first keeps the stack short.
    if (std::ssize(pending) > depth) sort_from(pending, depth);
    return value;
  }

  [[gnu::noinline]] static void sort_from(std::vector<State>& pending, std::ptrdiff_t first) {
    std::sort(pending.begin() + first, pending.end(), std::greater());
  }

  [[gnu::noinline]] Value look_up_word(State state, std::vector<State>& pending, Budget& budget) {
    return look_up(state, pending, budget);
  }

  Value look_up(const State& state, std::vector<State>& pending, Budget& budget) const {
    const std::size_t bytes = footprint(state);
    budget.spend(bytes);
    if (const Value* found = table_.find(state)) return *found;
    budget.hold(pending.size() * bytes);
    pending.push_back(state);
    return Value{};
  }

  MemoTable<State, Value> table_;
  std::vector<State> spare_stack_;
};

}  // namespace grundy
