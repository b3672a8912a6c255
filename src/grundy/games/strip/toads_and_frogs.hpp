// Toads and Frogs: Left's toads go east and Right's frogs west, either by a step or by a jump over
// one animal of the other kind, always into an empty cell.
#pragma once

#include <string>

#include <grundy/base/format.hpp>
#include <grundy/games/board/board_rules.hpp>
#include <grundy/solve/position.hpp>

namespace grundy {

// One row of t, f, . and #.
Position toads_and_frogs(const Diagram& diagram);

template <class Bits>
struct ToadsAndFrogs : BoardRules<Bits, 3> {
  using State = Planes<Bits, 3>;
  using Move = Step;
  using BoardRules<Bits, 3>::BoardRules;
  using BoardRules<Bits, 3>::grid;

  State start(const Diagram& diagram) const { return grid.template read<3>(diagram, "tf."); }

  template <class Visit>
  void moves(const State& state, Player player, Visit&& visit) const {
    const int step = player == Player::left ? 1 : -1;
    const Bits& own = state[plane_of(player)];
    const Bits steps = behind(state[empty_plane], player);
    for_each_cell(own & steps, [&](int cell) { visit(Move(cell, cell + step)); });
    for_each_cell(own & behind(steps & state[plane_of(opponent(player))], player),
                  [&](int cell) { visit(Move(cell, cell + 2 * step)); });
  }

  State play(State state, Move move) const {
    const Bits ends = only<Bits>(move.from) | only<Bits>(move.to);
    state[plane_of(move.to > move.from ? Player::left : Player::right)] ^= ends;
    state[empty_plane] ^= ends;
    return state;
  }

  // An animal that can never move is never jumped either, so it is a wall.
  template <class Visit>
  void split(const State& state, Visit&& visit) const {
    const auto could_enter = [&](const Bits& cells, Player player) {
      const Bits steps = behind(cells, player);
      return state[plane_of(player)] &
             (steps | behind(steps & state[plane_of(opponent(player))], player));
    };
    const Bits live = closure(state[empty_plane], [&](const Bits& cells) {
      return could_enter(cells, Player::left) | could_enter(cells, Player::right);
    });
    for_each_region(
        live & ~state[empty_plane],
        [&](const Bits& cells) { return (cells << 1 | cells >> 1) & live; },
        [&](const Bits& region) { visit(state.within(region)); });
  }

  // The mirror image is the negative, so only the shift is a symmetry.
  State representative(const State& state) const {
    if (!state.support()) return state;
    const int first = lowest(state.support());
    return state.map([&](const Bits& plane) { return plane >> first; });
  }

  State opposite(const State& state) const {
    return {{reversed(state[1]), reversed(state[0]), reversed(state[empty_plane])}};
  }

  std::string expression(const State& state) const {
    return grid.expression("toads_and_frogs", state, "tf.#");
  }

  std::string describe(const State& /*state*/, Move move) const {
    return grundy::format("move the {} from {} to {}", move.to > move.from ? "toad" : "frog",
                          move.from + 1, move.to + 1);
  }

  // The cells from which a step of the player's leads to `cells`.
  static Bits behind(const Bits& cells, Player player) {
    return player == Player::left ? cells >> 1 : cells << 1;
  }
};

}  // namespace grundy
