// Amazons: an amazon moves like a chess queen, then shoots an arrow likewise, which leaves a wall.
#pragma once

#include <cstdint>
#include <string>

#include <grundy/games/board/board_rules.hpp>

namespace grundy {

template <class Bits>
struct Amazons : BoardRules<Bits, 3> {
  using State = Planes<Bits, 3>;
  struct Move {
    Step step;
    std::int16_t arrow;
    Player player;
  };
  using BoardRules<Bits, 3>::BoardRules;
  using BoardRules<Bits, 3>::grid;
  static constexpr int exhaustive_size = 4;

  State start(const Diagram& diagram) const { return grid.template read<3>(diagram, "xo."); }

  template <class Visit>
  void moves(const State& state, Player player, Visit&& visit) const {
    for_each_cell(state[plane_of(player)], [&](int from) {
      const Bits open = state[empty_plane] | only<Bits>(from);
      for_each_cell(reach(only<Bits>(from), open), [&](int to) {
        for_each_cell(reach(only<Bits>(to), open), [&](int arrow) {
          visit(Move{{from, to}, static_cast<std::int16_t>(arrow), player});
        });
      });
    });
  }

  State play(State state, Move move) const {
    const Bits ends = only<Bits>(move.step.from) | only<Bits>(move.step.to);
    state[plane_of(move.player)] ^= ends;
    state[empty_plane] ^= ends ^ only<Bits>(move.arrow);
    return state;
  }

  template <class Visit>
  void split(const State& state, Visit&& visit) const {
    const Bits open = state.support();
    for_each_region((state[0] | state[1]) & grid.surroundings(state[empty_plane]),
                    [&](const Bits& cells) { return grid.surroundings(cells) & open; },
                    [&](const Bits& region) { visit(state.within(region)); });
  }

  int size(const State& state) const { return count(state[empty_plane]); }

  // Each move fills a cell that the mover's amazons can get to.
  int guarantee(const State& state, Player player) const {
    const Bits open = state.support();
    const Bits theirs = closure(state[plane_of(opponent(player))],
                                [&](const Bits& cells) { return grid.surroundings(cells) & open; });
    return -count(theirs & state[empty_plane]);
  }

  // The cells that Left gets to in fewer queen moves, less those that Right does.
  int estimate(const State& state) const {
    int lead = 0;
    Bits unclaimed = state[empty_plane];
    for (Bits left = state[0], right = state[1]; (left | right) && unclaimed;) {
      left = reach(left, state[empty_plane]) & unclaimed;
      right = reach(right, state[empty_plane]) & unclaimed;
      lead += count(left) - count(right);
      unclaimed &= ~(left | right);
    }
    return lead;
  }

  std::string expression(const State& state) const {
    return grid.expression("amazons", state, "xo.#");
  }

  std::string describe(const State& /*state*/, Move move) const {
    return "move " + grid.name(move.step.from) + " to " + grid.name(move.step.to) +
           " and shoot at " + grid.name(move.arrow);
  }

  // Where a queen on one of `cells` can go in one move.
  Bits reach(const Bits& cells, const Bits& open) const {
    Bits all = 0;
    const auto slide = [&](auto step) {
      for (Bits ray = step(cells) & open; ray; ray = step(ray) & open) all |= ray;
    };
    slide([&](const Bits& b) { return grid.north(b); });
    slide([&](const Bits& b) { return grid.south(b); });
    slide([&](const Bits& b) { return grid.west(b); });
    slide([&](const Bits& b) { return grid.east(b); });
    slide([&](const Bits& b) { return grid.north(grid.west(b)); });
    slide([&](const Bits& b) { return grid.north(grid.east(b)); });
    slide([&](const Bits& b) { return grid.south(grid.west(b)); });
    slide([&](const Bits& b) { return grid.south(grid.east(b)); });
    return all;
  }
};

}  // namespace grundy
