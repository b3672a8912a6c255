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
  static constexpr int exhaustive_size = 12;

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

  // Erickson's terminal toads theorem: a toad with only n empty cells ahead of it is worth n, and
  // it can be taken off along with the last cell. Frogs likewise.
  int take_integer(State& state) const {
    int moves = 0;
    for (const Player player : both_players) {
      const bool east = player == Player::left;
      Bits& own = state[plane_of(player)];
      while (own) {
        const Bits cells = state.support();
        const int front = east ? highest(own) : lowest(own);
        const int end = east ? highest(cells) : lowest(cells);
        const Bits run = span(std::min(front, end), std::max(front, end));
        if ((run & ~state[empty_plane]) != only<Bits>(front)) break;
        moves += end - front;
        own ^= only<Bits>(front);
        state[empty_plane] ^= only<Bits>(front) ^ only<Bits>(end);
      }
    }
    return moves;
  }

  static Bits span(int first, int last) {
    return ~Bits(0) >> (capacity<Bits> - 1 - last + first) << first;
  }

  int size(const State& state) const {
    return distance(state, Player::left) + distance(state, Player::right);
  }

  int guarantee(const State& state, Player player) const {
    return free_moves(state, player) - distance(state, opponent(player));
  }

  // It is good to have room and a step to make, and bad to stand behind two enemies.
  int estimate(const State& state) const {
    const auto merit = [&](Player player) {
      const Bits& own = state[plane_of(player)];
      const Bits& enemies = state[plane_of(opponent(player))];
      return 2 * distance(state, player) + free_moves(state, player) +
             2 * count(own & behind(state[empty_plane], player)) -
             4 * count(own & behind(enemies & behind(enemies, player), player));
    };
    return merit(Player::left) - merit(Player::right);
  }

  // The pairs of one of the player's animals and one of `cells` that lies ahead of it.
  static int pairs_ahead(const Bits& animals, const Bits& cells, Player player) {
    int pairs = 0;
    for_each_cell(animals, [&](int cell) {
      pairs += count(player == Player::left ? cells >> cell : cells << (capacity<Bits> - 1 - cell));
    });
    return pairs;
  }

  // How far the player's animals have left to go, if nothing stops them.
  static int distance(const State& state, Player player) {
    const Bits& own = state[plane_of(player)];
    return pairs_ahead(own, state.support() & ~own, player);
  }

  // The moves of the animals that have passed every enemy and every wall.
  static int free_moves(const State& state, Player player) {
    const Bits cells = state.support();
    if (!cells) return 0;
    const Bits open = cells & ~state[plane_of(opponent(player))];
    const Bits home =
        closure(only<Bits>(player == Player::left ? highest(cells) : lowest(cells)) & open,
                [&](const Bits& found) { return behind(found, player) & open; });
    return pairs_ahead(state[plane_of(player)] & home, state[empty_plane], player);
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
