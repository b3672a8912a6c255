// What the win/loss search knows about Domineering.
#pragma once

#include <grundy/games/board/domineering.hpp>
#include <grundy/games/board/hooks/domineering_bounds.hpp>

namespace grundy {

template <class Bits>
struct SearchedDomineering : Domineering<Bits> {
  using State = Planes<Bits, 1>;
  using Domineering<Bits>::grid;

  explicit SearchedDomineering(const Diagram& diagram)
      : Domineering<Bits>(diagram), lanes{{{grid, Player::left}, {grid, Player::right}}} {
    for (int cell = 0; cell < grid.rows() * grid.columns(); ++cell) {
      const int row = std::min(cell / grid.columns(), grid.rows() - 1 - cell / grid.columns());
      const int column =
          std::min(cell % grid.columns(), grid.columns() - 1 - cell % grid.columns());
      for (const Player player : both_players) {
        const int merit = player == Player::left ? merit_of(column, row) : merit_of(row, column);
        for (int bit = 0; bit < merit_bits; ++bit) {
          if (merit >> bit & 1) merits[plane_of(player)][bit] |= only<Bits>(cell);
        }
      }
    }
  }

  // A fixed liking for each cell, by its distances from the sides. It breaks ties in the same way
  // in every line of play, so that the lines meet. Odd lanes make safe moves; corners come first.
  static int merit_of(int lane, int along) {
    const int of_lane = lane == 0 ? 0 : lane % 2 == 0 ? 4 : std::max(8, 14 - 2 * lane);
    return of_lane + std::max(0, 3 - along);
  }

  bool is_small(const State& state) const { return count(state[0]) <= 10; }

  // Counts the moves that fit together, and again those that are safe.
  int lead(const State& state, Player player) const {
    const auto worth = [&](Player side) {
      const DomineeringLanes<Bits>& lane = lanes[plane_of(side)];
      const Bits safe = lane.dominoes_in(state[0] & ~lane.beside(state[0]));
      return 128 * count(lane.pack(lane.dominoes_in(state[0]))) + 128 * count(lane.pack(safe));
    };
    int merit_left = 0;
    for (int bit = 0; bit < merit_bits; ++bit) {
      merit_left += count(state[0] & merits[plane_of(player)][bit]) << bit;
    }
    return worth(player) - worth(opponent(player)) - 2 * merit_left;
  }

  int guarantee(const State& state, Player player) const {
    return margin(state[0], player, reserve_areas(lanes[plane_of(player)], state[0]));
  }

  int threat(const State& state, Player player) const {
    return margin(state[0], player,
                  after_first_move(reserve_areas(lanes[plane_of(player)], state[0]))) -
           1;
  }

  // The moves that the player is sure of, less the most that the opponent can then make.
  int margin(Bits empty, Player player, const DomineeringReserve& reserve) const {
    const DomineeringPromise promise = promise_of(reserve, count(empty));
    const DomineeringLanes<Bits>& other = lanes[plane_of(opponent(player))];
    const int unopposed = count(other.pack(other.dominoes_in(empty)));
    return promise.moves - std::min(promise.cells / 2, unopposed - promise.squares);
  }

  static constexpr int merit_bits = 4;

  std::array<DomineeringLanes<Bits>, 2> lanes;
  std::array<std::array<Bits, merit_bits>, 2> merits = {};  // the cells with each bit set
};

}  // namespace grundy
