// Col and Snort: the players put stones on the vertices of a grid or graph. In Col no stone may go
// beside one of its own colour, and in Snort none beside one of the other colour.
#pragma once

#include <memory>
#include <string>
#include <utility>
#include <vector>

#include <grundy/games/board/board_rules.hpp>
#include <grundy/games/board/colouring_games.hpp>

namespace grundy {

// A player's plane holds the cells still open to that player. On a cell of the third plane, which
// is filled, it holds that player's stones instead; a wall is in all three. Stones are kept only to
// show the user, and split() drops them.
template <class Bits>
struct Colouring : BoardRules<Bits, 3> {
  using State = Planes<Bits, 3>;
  struct Move {
    int cell;
    Player player;
  };
  using BoardRules<Bits, 3>::grid;
  static constexpr int exhaustive_size = 10;
  static constexpr int filled = 2;

  // With a graph, the diagram is one row with a cell for each vertex.
  Colouring(const Diagram& diagram, ColouringGame which, std::shared_ptr<const CellGraph> edges)
      : BoardRules<Bits, 3>(diagram), game(which), graph(std::move(edges)) {
    if (!graph) return;
    adjacent.resize(diagram.cells.size());
    for (const auto& [a, b] : graph->edges) {
      if (a == b) continue;
      adjacent[a] |= only<Bits>(b);
      adjacent[b] |= only<Bits>(a);
    }
  }

  State start(const Diagram& diagram) const {
    const auto cells = grid.template read<6>(diagram, "xo#.lr");
    const Bits open = cells[3];
    State state = {{cells[0] | cells[2] | open | cells[4], cells[1] | cells[2] | open | cells[5],
                    cells[0] | cells[1] | cells[2]}};
    for (const Player player : both_players) bar_around(state, cells[plane_of(player)], player);
    return state;
  }

  template <class Visit>
  void moves(const State& state, Player player, Visit&& visit) const {
    for_each_cell(open_to(state, player), [&](int cell) { visit(Move{cell, player}); });
  }

  State play(State state, Move move) const {
    const Bits stone = only<Bits>(move.cell);
    state[filled] |= stone;
    state[plane_of(opponent(move.player))] &= ~stone;
    bar_around(state, stone, move.player);
    return state;
  }

  // An edge matters only while a stone at one end could bar the other end.
  template <class Visit>
  void split(const State& state, Visit&& visit) const {
    const State open = state.within(~state[filled]);
    const auto spread = [&](const Bits& cells) {
      return (neighbours(cells & open[0]) & open[plane_of(barred_by(Player::left))]) |
             (neighbours(cells & open[1]) & open[plane_of(barred_by(Player::right))]);
    };
    for_each_region(open.support(), spread,
                    [&](const Bits& region) { visit(open.within(region)); });
  }

  State representative(const State& state) const {
    return graph ? state : grid.representative(state);
  }

  int size(const State& state) const { return count(state.support() & ~state[filled]); }

  int guarantee(const State& state, Player player) const {
    const Bits theirs = open_to(state, opponent(player));
    const Bits safe =
        open_to(state, player) & ~theirs & ~neighbours(open_to(state, barred_by(player)));
    return count(safe) - count(theirs);
  }

  int estimate(const State& state) const {
    return guarantee(state, Player::left) - guarantee(state, Player::right);
  }

  std::string expression(const State& state) const {
    State plain = {{state[0] | ~state[filled], state[1] | ~state[filled], state[filled]}};
    for (const Player player : both_players) {
      bar_around(plain, state[filled] & ~state[plane_of(opponent(player))], player);
    }
    const auto letter_at = [&](int cell) {
      const auto has = [&](const Bits& plane) {
        return static_cast<bool>(plane & only<Bits>(cell));
      };
      const int owners = has(state[0]) + 2 * has(state[1]);
      if (has(state[filled])) return " xo#"[owners];
      return owners == has(plain[0]) + 2 * has(plain[1]) ? '.' : "#lr."[owners];
    };
    const char* name = game == ColouringGame::col ? "col" : "snort";
    return graph ? graph->expression(name, letter_at)
                 : board_expression(name, grid.rows(), grid.columns(), letter_at);
  }

  std::string describe(const State& /*state*/, Move move) const {
    return "place a stone at " + (graph ? graph->names[move.cell] : grid.name(move.cell));
  }

  bool operator==(const Colouring&) const = default;

  Bits open_to(const State& state, Player player) const {
    return state[plane_of(player)] & ~state[filled];
  }

  Player barred_by(Player owner) const {
    return game == ColouringGame::col ? owner : opponent(owner);
  }

  void bar_around(State& state, const Bits& stones, Player owner) const {
    state[plane_of(barred_by(owner))] &= ~neighbours(stones) | state[filled];
  }

  Bits neighbours(const Bits& cells) const {
    if (!graph) return grid.neighbours(cells);
    Bits all = 0;
    for_each_cell(cells, [&](int cell) { all |= adjacent[cell]; });
    return all;
  }

  ColouringGame game;
  std::shared_ptr<const CellGraph> graph;
  std::vector<Bits> adjacent;
};

}  // namespace grundy
