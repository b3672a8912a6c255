// NoGo: place a stone so that, as in Go, every group of either colour still has a liberty.
#pragma once

#include <string>

#include <grundy/base/error.hpp>
#include <grundy/games/board/board_rules.hpp>

namespace grundy {

template <class Bits>
struct NoGo : BoardRules<Bits, 3> {
  using State = Planes<Bits, 3>;
  struct Move {
    int cell;
    Player player;
  };
  using BoardRules<Bits, 3>::BoardRules;
  using BoardRules<Bits, 3>::grid;
  static constexpr int exhaustive_size = 5;

  State start(const Diagram& diagram) const {
    const State state = grid.template read<3>(diagram, "xo.");
    for (const Player player : both_players) {
      for_each_group(state, player, [&](const Bits& group, const Bits& liberties) {
        if (!liberties)
          throw InputError("the group at {} has no liberty", grid.name(lowest(group)));
      });
    }
    return state;
  }

  template <class Visit>
  void moves(const State& state, Player player, Visit&& visit) const {
    for_each_cell(legal(state, player), [&](int cell) { visit(Move{cell, player}); });
  }

  State play(State state, Move move) const {
    state[plane_of(move.player)] |= only<Bits>(move.cell);
    state[empty_plane] ^= only<Bits>(move.cell);
    return state;
  }

  // A group ties its liberties together; stones of unlike colours are walls to each other.
  template <class Visit>
  void split(const State& state, Visit&& visit) const {
    const Bits left = state[0] | state[empty_plane];
    const Bits right = state[1] | state[empty_plane];
    const auto spread = [&](const Bits& cells) {
      return (grid.neighbours(cells & left) & left) | (grid.neighbours(cells & right) & right);
    };
    for_each_region(state[empty_plane], spread,
                    [&](const Bits& region) { visit(state.within(region)); });
  }

  int size(const State& state) const { return count(state[empty_plane]); }

  int estimate(const State& state) const {
    return count(legal(state, Player::left)) - count(legal(state, Player::right));
  }

  std::string expression(const State& state) const {
    return grid.expression("nogo", state, "xo.#");
  }

  std::string describe(const State& /*state*/, Move move) const {
    return "place a stone at " + grid.name(move.cell);
  }

  // Visits each of the player's groups with its liberties.
  template <class Visit>
  void for_each_group(const State& state, Player player, Visit&& visit) const {
    const Bits& stones = state[plane_of(player)];
    for_each_region(
        stones, [&](const Bits& cells) { return grid.neighbours(cells) & stones; },
        [&](const Bits& group) { visit(group, grid.neighbours(group) & state[empty_plane]); });
  }

  Bits legal(const State& state, Player player) const {
    Bits cells = state[empty_plane] & grid.neighbours(state[empty_plane]);
    for_each_group(state, player, [&](const Bits& /*group*/, const Bits& liberties) {
      if (without_lowest(liberties)) cells |= liberties;
    });
    for_each_group(state, opponent(player), [&](const Bits& /*group*/, const Bits& liberties) {
      if (!without_lowest(liberties)) cells &= ~liberties;
    });
    return cells;
  }
};

}  // namespace grundy
