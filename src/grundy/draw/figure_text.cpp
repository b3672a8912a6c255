#include <grundy/draw/figure.hpp>

namespace grundy::draw {
namespace {

std::string board_text(const BoardFigure& figure) {
  const Diagram& board = figure.board;
  const std::size_t width = to_string(board.columns).size() + 1;
  const bool numbers_rows = figure.numbers_rows && board.rows > 1;
  std::string text = "   ";
  for (int column = 1; column <= board.columns; ++column) text += format("{:>{}}", column, width);
  for (int row = 0; row < board.rows; ++row) {
    text += format("\n{:>3}", numbers_rows ? to_string(row + 1) : "");
    for (int column = 0; column < board.columns; ++column) {
      text += format("{:>{}}", board.cells[row * board.columns + column], width);
    }
  }
  return text + '\n';
}

std::string heaps_text(const HeapsFigure& figure) {
  constexpr int most_stones = 40;
  std::string text;
  for (std::size_t i = 0; i < figure.heaps.size(); ++i) {
    const Integer& heap = figure.heaps[i];
    const std::string stones =
        heap > most_stones ? "o...o" : std::string(static_cast<std::size_t>(heap), 'o');
    text += format("{:>3}: {} ({})\n", i + 1, stones, heap);
  }
  return text;
}

}  // namespace

std::string to_text(const Figure& figure) {
  if (const auto* board = std::get_if<BoardFigure>(&figure)) return board_text(*board);
  if (const auto* heaps = std::get_if<HeapsFigure>(&figure)) return heaps_text(*heaps);
  return "";
}

}  // namespace grundy::draw
