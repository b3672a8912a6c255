// The data that a formula must explain.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include <grundy/pattern/term.hpp>

namespace grundy::pattern {

inline constexpr int max_variables = 4;

using Point = std::array<Number, max_variables>;  // unused coordinates are 0

struct Cell {
  Point point;
  Number value;
};

// Values at consecutive integers.
struct Line {
  Number first = 0;
  std::vector<Number> values = {};

  Number size() const { return std::ssize(values); }
  Number end() const { return first + size(); }
  Number operator[](Number n) const { return values[n - first]; }
};

struct Table {
  int dimensions = 1;
  std::vector<Cell> cells = {};  // from the corner of least coordinates outwards
  bool is_numeric = true;        // false if the values only stand for labels, such as outcomes
  // How many times as far from the corner the cells reach on which a formula will be confirmed.
  double confirmed_reach = 1;

  // A table like this one, with other cells.
  Table with(int new_dimensions, std::vector<Cell> new_cells) const {
    return {new_dimensions, std::move(new_cells), is_numeric, confirmed_reach};
  }
  Table with(const Line& line) const;

  // The least and the greatest value of each coordinate.
  std::pair<Point, Point> bounds() const;

  bool is_binary() const;  // every value is 0 or 1

  // Whether swapping variables never changes the value, with enough cells to tell.
  bool is_symmetric() const;

  // For each choice of the other variables, in order: that choice, with `axis` left out, and the
  // longest run of cells along `axis`.
  std::vector<std::pair<Point, Line>> lines(int axis) const;

  // The values of a table in one variable, if most of them are consecutive.
  std::optional<Line> line() const;
};

// The variables of a table, as terms; without `left_out`, if that is one of them.
std::vector<Term> variables(int dimensions, int left_out = -1);

// The variables in increasing order of their values.
std::vector<Term> sorted_variables(int dimensions);

}  // namespace grundy::pattern
