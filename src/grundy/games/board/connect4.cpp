#include <string>
#include <utility>

#include <grundy/games/board/connect4.hpp>
#include <grundy/games/board/connect4_tree.hpp>
#include <grundy/games/list_text.hpp>
#include <grundy/solve/ruleset_part.hpp>

namespace grundy {
namespace {

template <class Bits>
struct Connect4 {
  using State = std::vector<std::uint8_t>;  // the columns played, from 1
  using Move = std::uint8_t;
  using Node = typename Connect4Tree<Bits>::Node;

  Connect4Tree<Bits> tree;
  Isa isa;

  bool operator==(const Connect4& other) const {
    return tree.board.columns == other.tree.board.columns &&
           tree.board.rows == other.tree.board.rows && isa == other.isa;
  }

  Bits landing(const Bits& stones, int column) const {
    return tree.board.tops(stones) & tree.board.column[column - 1];
  }

  // Throws InputError if a move is not legal.
  template <class Columns>
  Node node(const Columns& played) const {
    Bits mover = 0;
    Bits stones = 0;
    for (std::size_t i = 0; i < played.size(); ++i) {
      const std::int64_t column = played[i];
      if (column < 1 || column > tree.board.columns) {
        throw InputError("move {} is in column {}, but the columns are 1 to {}", i + 1, column,
                         tree.board.columns);
      }
      mover ^= stones;
      if (tree.board.fours(mover)) throw InputError("move {} comes after the game was won", i + 1);
      const Bits cell = landing(stones, static_cast<int>(column));
      if (!cell) throw InputError("move {} is in column {}, which is full", i + 1, column);
      stones |= cell;
    }
    return tree.node(mover, stones);
  }

  void moves(const State& played, auto&& visit) const {
    const Node now = node(played);
    if (tree.board.fours(now.mover ^ now.stones)) return;
    for (int column = 1; column <= tree.board.columns; ++column) {
      if (landing(now.stones, column)) visit(static_cast<Move>(column));
    }
  }

  static State play(State played, Move column) {
    played.push_back(column);
    return played;
  }

  static std::int64_t points(const State& /*played*/, Move /*column*/) { return 0; }

  std::string expression(const State& played) const {
    const int columns = tree.board.columns;
    const std::string moves =
        columns <= 9 ? quote(join(played, "", [](int column) { return to_string(column); }))
                     : "[" + list_text(played) + "]";
    if (columns == 7 && tree.board.rows == 6) return format("connect4({})", moves);
    return format("connect4({}, {}, {})", moves, columns, tree.board.rows);
  }

  static std::string describe(const State& /*played*/, Move column) {
    return format("play column {}", column);
  }
};

template <class Bits>
Position make(const std::vector<std::int64_t>& moves, int columns, int rows, Isa isa) {
  Connect4<Bits> rules{{columns, rows, isa}, isa};
  rules.node(moves);
  return make_position(std::move(rules), {moves.begin(), moves.end()});
}

}  // namespace

Position connect4(const std::vector<std::int64_t>& moves, std::int64_t columns, std::int64_t rows,
                  Isa isa) {
  check_row_game_size(rows, columns);
  if (Connect4Board<Word>::fits(columns, rows)) return make<Word>(moves, columns, rows, isa);
  if (Connect4Board<DoubleWord>::fits(columns, rows)) {
    return make<DoubleWord>(moves, columns, rows, isa);
  }
  return make<WideBits>(moves, columns, rows, isa);
}

}  // namespace grundy
