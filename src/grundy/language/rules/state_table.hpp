// Numbers the states of a user's game. This is the innermost loop of such a game, so the usual
// shapes of state have indexes of their own.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <boost/unordered/unordered_flat_map.hpp>

#include <grundy/language/rules/atoms.hpp>
#include <grundy/solve/search/move_graph.hpp>

namespace grundy {

class StateTable {
 public:
  std::size_t size() const { return tuples_.size(); }

  // Valid until the next state is numbered.
  std::span<const Atom> operator[](StateNumber state) const { return tuples_[state]; }

  StateNumber number(Atom only) {
    const auto index = static_cast<std::uint64_t>(only);
    if (index < lone_.size() && lone_[index] != absent) [[likely]]
      return lone_[index];
    return number_lone(only);
  }

  StateNumber number(std::span<const Atom> state) {
    if (state.size() == 1) return number(state[0]);
    if (state.size() == 2 && static_cast<std::uint64_t>(state[0] | state[1]) < grid_side) {
      const auto row = static_cast<std::size_t>(state[0]);
      const auto column = static_cast<std::size_t>(state[1]);
      if (row < grid_.size() && column < grid_[row].size() && grid_[row][column] != absent)
          [[likely]]
        return grid_[row][column];
      return add_to_grid(state);
    }
    // Two to seven small integers are packed into one key, under their count.
    if (state.size() - 2 > 5) return tuples_.number(state);
    const std::size_t width = packed_widths[state.size()];
    std::uint64_t key = state.size();
    std::uint64_t all = 0;
    for (const Atom atom : state) all |= atom;
    if (all >> width != 0) return tuples_.number(state);
    for (std::size_t i = 0; i < state.size(); ++i)
      key |= static_cast<std::uint64_t>(state[i]) << (3 + i * width);
    const auto known = packed_.find(key);
    return known != packed_.end() ? known->second : add_packed(key, state);
  }

 private:
  static constexpr StateNumber absent = UINT32_MAX;
  static constexpr std::uint64_t grid_side = 2048;
  static constexpr std::uint8_t packed_widths[] = {0, 0, 30, 20, 15, 12, 10, 8};

  StateNumber number_lone(Atom only);
  StateNumber add_to_grid(std::span<const Atom> state);
  StateNumber add_packed(std::uint64_t key, std::span<const Atom> state);

  TupleTable<Atom> tuples_;
  // By the integer itself, as far as that is not much more than the number of states. A state past
  // that goes into `far_`, and is copied here when it is next met.
  std::vector<StateNumber> lone_;
  boost::unordered_flat_map<Atom, StateNumber> far_;
  std::vector<StateNumber> lone_lists_;  // by the number of the list
  std::vector<std::vector<StateNumber>> grid_;
  boost::unordered_flat_map<std::uint64_t, StateNumber> packed_;
};

}  // namespace grundy
