// Clobber: a stone moves onto an orthogonally adjacent enemy stone, which is removed.
#pragma once

#include <string>

#include <grundy/games/board/board_rules.hpp>

namespace grundy {

// No stone ever enters an empty cell, so walls need no plane.
template <class Bits>
struct Clobber : BoardRules<Bits, 2> {
  using State = Planes<Bits, 2>;
  using Move = Step;
  using BoardRules<Bits, 2>::BoardRules;
  using BoardRules<Bits, 2>::grid;

  State start(const Diagram& diagram) const { return grid.template read<2>(diagram, "xo"); }

  template <class Visit>
  void moves(const State& state, Player player, Visit&& visit) const {
    for (const Direction direction : all_directions) {
      const Bits targets =
          grid.step(direction, state[plane_of(player)]) & state[plane_of(opponent(player))];
      for_each_cell(targets, [&](int to) { visit(Move(to - grid.offset(direction), to)); });
    }
  }

  State play(const State& state, Move move) const {
    const Bits from = only<Bits>(move.from);
    return state.map([&](const Bits& stones) { return (stones ^ only<Bits>(move.to)) & ~from; });
  }

  template <class Visit>
  void split(const State& state, Visit&& visit) const {
    const Bits stones = state.support();
    for_each_region(
        state[0] & grid.neighbours(state[1]),
        [&](const Bits& cells) { return grid.neighbours(cells) & stones; },
        [&](const Bits& region) { visit(state.within(region)); });
  }

  int size(const State& state) const { return count(state.support()); }

  // Stones that stand beside their own kind tend to outlast the others.
  int estimate(const State& state) const {
    return count(state[0] & grid.neighbours(state[0])) -
           count(state[1] & grid.neighbours(state[1]));
  }

  std::string expression(const State& state) const {
    return grid.expression("clobber", state, "xo.");
  }

  std::string describe(const State& /*state*/, Move move) const {
    return "move " + grid.name(move.from) + " to " + grid.name(move.to);
  }
};

}  // namespace grundy
