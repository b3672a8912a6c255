#include <algorithm>
#include <tuple>

#include <grundy/games/board/mnk.hpp>
#include <grundy/games/board/mnk_tree.hpp>
#include <grundy/solve/ruleset_part.hpp>

namespace grundy {
namespace {

using Cells = MnkTree::Cells;

struct Mnk {
  using State = std::pair<Cells, Cells>;  // the mover's stones, and the other's
  using Move = int;

  int rows;
  int columns;
  int k;
  MnkTree tree = {rows, columns, k};

  bool operator==(const Mnk& other) const {
    return std::tie(rows, columns, k) == std::tie(other.rows, other.columns, other.k);
  }

  static MnkTree::Node node(const State& state) { return {state.first, state.second}; }

  void moves(const State& state, auto&& visit) const {
    if (tree.has_row(state.second)) return;
    for (int cell = 0; cell < rows * columns; ++cell) {
      if (((state.first | state.second) >> cell & 1) == 0) visit(cell);
    }
  }

  static State play(const State& state, int cell) {
    return {state.second, state.first | Cells{1} << cell};
  }

  static std::int64_t points(const State& /*state*/, int /*cell*/) { return 0; }

  bool x_is_to_move(const State& state) const {
    return (rows * columns - tree.empty_cells(node(state))) % 2 == 0;
  }

  std::string expression(const State& state) const {
    const Cells x = x_is_to_move(state) ? state.first : state.second;
    std::string text = board_expression("mnk", rows, columns, [&](int cell) {
      return ((state.first | state.second) >> cell & 1) == 0 ? '.'
             : (x >> cell & 1) != 0                          ? 'x'
                                                             : 'o';
    });
    return text.insert(text.size() - 1, format(", {}", k));
  }

  std::string describe(const State& state, int cell) const {
    return format("put {} on {}", x_is_to_move(state) ? 'x' : 'o', cell_name(cell, columns));
  }
};

}  // namespace

Position mnk(const Diagram& board, int k) {
  check_row_game_size(board.rows, board.columns);
  const auto xs = std::ranges::count(board.cells, 'x');
  const auto os = std::ranges::count(board.cells, 'o');
  if (xs != os && xs != os + 1) {
    throw InputError("x starts, so it has as many stones as o or one more, not {} to {}", xs, os);
  }
  const char mover = xs == os ? 'x' : 'o';
  Mnk::State state;
  for (int cell = 0; cell < board.rows * board.columns; ++cell) {
    if (board.cells[cell] == '.') continue;
    (board.cells[cell] == mover ? state.first : state.second) |= Cells{1} << cell;
  }
  Mnk rules{board.rows, board.columns, k};
  if (rules.tree.has_row(state.first)) {
    throw InputError("play went on after {} had {} in a row", mover, k);
  }
  return make_position(std::move(rules), state);
}

}  // namespace grundy
