// The formats of `grundy table`. A writer gets the cells in order, with the last variable fastest.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include <cli/output.hpp>
#include <grundy/language/table.hpp>

namespace grundy::cli {

using Point = std::span<const std::int64_t>;

struct Cell {
  std::string text;                    // as `eval` prints it
  std::optional<Integer> number = {};  // an integer, or the nim value of an impartial game
};

Cell cell_of(Context& context, const Value& value);
Cell nim_value_cell(std::uint64_t value, bool as_nimber);

class TableWriter {
 public:
  virtual ~TableWriter() = default;

  virtual void write(Point point, const Cell& cell) = 0;

  // The nim values at `first` and at the points after it in the last variable. A writer overrides
  // this to do without a Cell for each.
  virtual void write_nim_values(Point first, std::span<const std::uint64_t> values,
                                bool as_nimbers);

  // Called after the last cell, also where the table was cut short.
  virtual void finish() {}
};

using Ranges = std::vector<Range>;
using Writer = std::unique_ptr<TableWriter>;

// A line for each cell. Each throws InputError if the format cannot hold these variables.
Writer text_rows(Output& out, const Ranges& ranges);
Writer csv_rows(Output& out, const Ranges& ranges);
Writer json_rows(Output& out, const Ranges& ranges);
Writer bfile_rows(Output& out, const Ranges& ranges);

// For two variables: a row for each value of the first, and a column for each of the second.
Writer grid(Output& out, const Ranges& ranges);

Writer summary(Output& out, const Ranges& ranges, bool json);

// "n=3 m=4".
std::string point_text(const Ranges& ranges, Point point);

// The most characters that a value of the variable takes.
std::size_t widest_value(const Range& range);

inline std::string padded(std::string_view text, std::size_t width) {
  return format("{:>{}}", text, width);
}

}  // namespace grundy::cli
