// Konane: a stone jumps an orthogonally adjacent enemy into an empty cell and removes it. It may
// go on jumping in the same direction.
#pragma once

#include <string>

#include <grundy/games/board/board_rules.hpp>

namespace grundy {

template <class Bits>
struct Konane : BoardRules<Bits, 3> {
  using State = Planes<Bits, 3>;
  struct Move {
    Step step;
    Direction direction;
    Player player;
  };
  using BoardRules<Bits, 3>::BoardRules;
  using BoardRules<Bits, 3>::grid;

  State start(const Diagram& diagram) const { return grid.template read<3>(diagram, "xo."); }

  template <class Visit>
  void moves(const State& state, Player player, Visit&& visit) const {
    for (const Direction direction : all_directions) {
      Bits landings = state[plane_of(player)];
      for (int distance = 2; landings; distance += 2) {
        const Bits jumped = grid.step(direction, landings) & state[plane_of(opponent(player))];
        landings = grid.step(direction, jumped) & state[empty_plane];
        for_each_cell(landings, [&](int to) {
          visit(Move{{to - distance * grid.offset(direction), to}, direction, player});
        });
      }
    }
  }

  State play(State state, Move move) const {
    const int offset = grid.offset(move.direction);
    const Bits ends = only<Bits>(move.step.from) | only<Bits>(move.step.to);
    Bits jumped = 0;
    for (int cell = move.step.from; cell != move.step.to; cell += 2 * offset) {
      jumped |= only<Bits>(cell + offset);
    }
    state[plane_of(move.player)] ^= ends;
    state[plane_of(opponent(move.player))] ^= jumped;
    state[empty_plane] ^= ends | jumped;
    return state;
  }

  std::string expression(const State& state) const {
    return grid.expression("konane", state, "xo.#");
  }

  std::string describe(const State& /*state*/, Move move) const {
    return "jump from " + grid.name(move.step.from) + " to " + grid.name(move.step.to);
  }
};

}  // namespace grundy
