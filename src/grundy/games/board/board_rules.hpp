// What the rulesets of board games have in common.
#pragma once

#include <cstdint>
#include <utility>

#include <grundy/algebra/player.hpp>
#include <grundy/games/board/grid.hpp>

namespace grundy {

// Each player's pieces, where a game has them, are the plane with this index.
constexpr int plane_of(Player player) { return static_cast<int>(player); }

// The plane after the players' two.
inline constexpr int empty_plane = 2;

// A piece's move from one cell to another.
struct Step {
  std::int16_t from;
  std::int16_t to;

  Step(int source, int target) : from(source), to(target) {}
};

// The base of a ruleset whose states are N planes of a grid, and which mirrors leave unchanged.
template <class Bits, int N>
struct BoardRules {
  using State = Planes<Bits, N>;

  explicit BoardRules(const Diagram& diagram) : grid(diagram.rows, diagram.columns) {}

  State representative(const State& state) const { return grid.representative(state); }

  State opposite(State state) const
    requires(N >= 2)
  {
    std::swap(state[0], state[1]);
    return state;
  }

  bool operator==(const BoardRules&) const = default;

  Grid<Bits> grid;
};

}  // namespace grundy
