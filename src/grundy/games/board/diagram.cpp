#include <algorithm>
#include <cctype>

#include <grundy/base/error.hpp>
#include <grundy/games/board/diagram.hpp>

namespace grundy {
namespace {

[[noreturn]] void fail_large() {
  throw LimitError("a board can have at most {} cells", max_board_cells);
}

std::string read_row(std::string_view text, int row, std::string_view letters) {
  std::string cells;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const auto byte = static_cast<unsigned char>(text[i]);
    if (std::isspace(byte)) continue;
    cells += static_cast<char>(std::tolower(byte));
    if (letters.find(cells.back()) != std::string_view::npos) continue;
    std::size_t length = 1;
    while (i + length < text.size() && (text[i + length] & 0xC0) == 0x80) ++length;
    throw InputError("row {}, column {} of the board has '{}'; this game's letters are {}", row,
                     cells.size(), excerpt(text.substr(i, length)),
                     join(letters, " ", [](char c) { return c; }));
  }
  return cells;
}

}  // namespace

Diagram Diagram::read(std::string_view text, std::string_view letters) {
  Diagram diagram;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_of("|\n"), text.size());
    const std::string row = read_row(text.substr(0, end), diagram.rows + 1, letters);
    text.remove_prefix(std::min(end + 1, text.size()));
    if (row.empty()) continue;
    if (diagram.rows > 0 && std::ssize(row) != diagram.columns) {
      throw InputError("row {} of the board has {} cell{}, but row 1 has {}", diagram.rows + 1,
                       row.size(), row.size() == 1 ? "" : "s", diagram.columns);
    }
    diagram.cells += row;
    if (diagram.cells.size() > max_board_cells) fail_large();
    diagram.columns = static_cast<int>(row.size());
    ++diagram.rows;
  }
  return diagram;
}

Diagram Diagram::empty(std::int64_t rows, std::int64_t columns) {
  if (rows == 0 || columns == 0) return {};
  if (rows > max_board_cells / columns) fail_large();
  return {static_cast<int>(rows), static_cast<int>(columns), std::string(rows * columns, '.')};
}

Diagram Diagram::checkered(std::int64_t rows, std::int64_t columns) {
  Diagram diagram = empty(rows, columns);
  for (int cell = 0; cell < std::ssize(diagram.cells); ++cell) {
    diagram.cells[cell] = (cell / columns + cell % columns) % 2 == 0 ? 'x' : 'o';
  }
  return diagram;
}

std::string board_expression(std::string_view game, int rows, int columns,
                             FunctionRef<char(int)> letter_at) {
  std::string text = std::string(game) + "(\"";
  for (int cell = 0; cell < rows * columns; ++cell) {
    if (cell > 0 && cell % columns == 0) text += '|';
    text += letter_at(cell);
  }
  return text + "\")";
}

std::string cell_name(int cell, int columns) {
  return format("({}, {})", cell / columns + 1, cell % columns + 1);
}

}  // namespace grundy
