// Domineering: Left places a domino upright and Right flat, each on two empty cells.
#pragma once

#include <optional>
#include <string>

#include <grundy/games/board/board_rules.hpp>

namespace grundy {

// The one plane is the empty cells.
template <class Bits>
struct Domineering : BoardRules<Bits, 1> {
  using State = Planes<Bits, 1>;
  using Move = Step;  // the two cells that are covered
  using BoardRules<Bits, 1>::BoardRules;
  using BoardRules<Bits, 1>::grid;
  static constexpr int exhaustive_size = 11;

  State start(const Diagram& diagram) const { return grid.template read<1>(diagram, "."); }

  template <class Visit>
  void moves(const State& state, Player player, Visit&& visit) const {
    const int step = player == Player::left ? grid.columns() : 1;
    for_each_cell(places(state[0], player), [&](int cell) { visit(Move(cell, cell + step)); });
  }

  State play(const State& state, Move move) const {
    return {state[0] ^ only<Bits>(move.from) ^ only<Bits>(move.to)};
  }

  template <class Visit>
  void split(const State& state, Visit&& visit) const {
    const auto spread = [&](const Bits& cells) { return grid.neighbours(cells) & state[0]; };
    for_each_region(spread(state[0]), spread, [&](const Bits& region) { visit(State{region}); });
  }

  std::optional<State> opposite(const State& state) const {
    const auto turned = grid.transposed(state[0]);
    return turned ? std::optional(State{*turned}) : std::nullopt;
  }

  int size(const State& state) const { return count(state[0]); }

  // The player can keep the moves that the opponent cannot touch for last.
  int guarantee(const State& state, Player player) const {
    return most_moves(safe_cells(state[0], player), player) -
           most_moves(state[0], opponent(player));
  }

  int estimate(const State& state) const {
    return 8 * (guarantee(state, Player::left) - guarantee(state, Player::right)) +
           count(places(state[0], Player::left)) - count(places(state[0], Player::right));
  }

  std::string expression(const State& state) const {
    return grid.expression("domineering", state, ".#");
  }

  std::string describe(const State& /*state*/, Move move) const {
    return "cover " + grid.name(move.from) + " and " + grid.name(move.to);
  }

  Bits forward(const Bits& cells, Player player) const {
    return player == Player::left ? grid.south(cells) : grid.east(cells);
  }

  // The first cell of each domino that fits.
  Bits places(const Bits& empty, Player player) const {
    return empty & (player == Player::left ? grid.north(empty) : grid.west(empty));
  }

  Bits safe_cells(const Bits& empty, Player player) const {
    const Bits theirs = places(empty, opponent(player));
    return empty & ~(theirs | forward(theirs, opponent(player)));
  }

  // How many dominoes the player could place with no opponent.
  int most_moves(const Bits& empty, Player player) const {
    Bits placed = 0;
    for (Bits open = places(empty, player); open;) {
      const Bits first = open & ~forward(open, player);
      placed |= first;
      open &= ~(first | forward(first, player));
    }
    return count(placed);
  }
};

}  // namespace grundy
