// Where a memoised search keeps the values of the states that it has solved.
#pragma once

#include <concepts>
#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include <boost/unordered/unordered_flat_map.hpp>

namespace grundy {

template <class State, class Value>
class MemoTable {
 public:
  // Null if the state is not solved. Valid until the next insert().
  const Value* find(const State& state) const {
    const auto found = values_.find(state);
    return found == values_.end() ? nullptr : &found->second;
  }

  void insert(State state, Value value) { values_.emplace(std::move(state), std::move(value)); }

 private:
  boost::unordered_flat_map<State, Value, boost::hash<State>> values_;
};

template <class State>
concept WordState = std::integral<State> && sizeof(State) <= sizeof(std::size_t);

// An integer is its own index, as far as that is not much more than the number of states.
template <WordState State, class Value>
class MemoTable<State, Value> {
 public:
  const Value* find(State state) const {
    const auto index = static_cast<std::size_t>(state);
    if (index < near_.size() && is_solved_[index]) return &near_[index];
    const auto found = far_.empty() ? far_.end() : far_.find(state);
    return found == far_.end() ? nullptr : &found->second;
  }

  void insert(State state, Value value) {
    const auto index = static_cast<std::size_t>(state);
    if (index >= 8 * ++count_ + 1024) return void(far_.emplace(state, std::move(value)));
    if (index >= near_.size()) {
      near_.resize(index + index / 2 + 64);
      is_solved_.resize(near_.size());
    }
    near_[index] = std::move(value);
    is_solved_[index] = true;
    while (unbroken_ < near_.size() && is_solved_[unbroken_]) ++unbroken_;
  }

  // The values of 0, 1, 2 and so on, up to the first that is missing.
  std::span<const Value> unbroken() const { return {near_.data(), unbroken_}; }

 private:
  std::vector<Value> near_;
  std::vector<bool> is_solved_;
  boost::unordered_flat_map<State, Value> far_;
  std::size_t count_ = 0;
  std::size_t unbroken_ = 0;
};

}  // namespace grundy
