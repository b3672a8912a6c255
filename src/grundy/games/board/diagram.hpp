// A board as users write it: rows of letters with | between them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include <grundy/base/function_ref.hpp>

namespace grundy {

inline constexpr int max_board_cells = 384;

struct Diagram {
  int rows = 0;
  int columns = 0;
  std::string cells;  // row by row, in lower case

  // Throws InputError, naming the place, unless the rows are equally long and use only `letters`.
  // Case and spaces are ignored, a line break also ends a row, and empty rows are skipped.
  static Diagram read(std::string_view text, std::string_view letters);

  // Both throw LimitError past max_board_cells.
  static Diagram empty(std::int64_t rows, std::int64_t columns);
  static Diagram checkered(std::int64_t rows, std::int64_t columns);  // x at the top left
};

// The call that makes a board, such as clobber("xo|ox").
std::string board_expression(std::string_view game, int rows, int columns,
                             FunctionRef<char(int)> letter_at);

// "(row, column)", both from 1.
std::string cell_name(int cell, int columns);

}  // namespace grundy
