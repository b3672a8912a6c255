// The XOR or the sum of one formula for each variable, as the nim value of several heaps is.
#include <algorithm>

#include <grundy/pattern/kind.hpp>

namespace grundy::pattern {
namespace {

constexpr Number largest_value = Number{1} << 58;

Term fit_with(Op op, const Table& table, std::vector<Line> axes, Search& search) {
  // The value at the corner is in every axis, and must count once.
  const Number corner = table.cells.front().value;
  for (Line& line : std::span(axes).subspan(1)) {
    for (Number& value : line.values) value = op == Op::add ? value - corner : value ^ corner;
  }
  for (const Cell& cell : table.cells) {
    Number total = 0;
    for (int axis = 0; axis < table.dimensions; ++axis) {
      const Number x = cell.point[axis];
      if (x < axes[axis].first || x >= axes[axis].end()) return nullptr;
      total = calculate(op, total, axes[axis][x]);
    }
    if (total != cell.value) return nullptr;
  }
  Term total = constant(0);
  for (int axis = 0; axis < table.dimensions; ++axis) {
    const Term part = fit_one_variable(table.with(axes[axis]), search);
    if (!part) return nullptr;
    total = binary(op, total, substitute(part, std::array{variable(axis)}));
  }
  return search.if_it_fits(total, table);
}

}  // namespace

Term fit_separable(const Table& table, Search& search) {
  const auto is_large = [](const Cell& c) {
    return c.value > largest_value || c.value < -largest_value;
  };
  if (table.dimensions == 1 || !table.is_numeric || std::ranges::any_of(table.cells, is_large)) {
    return nullptr;
  }
  std::vector<Line> axes(table.dimensions);
  for (int axis = 0; axis < table.dimensions; ++axis) axes[axis] = table.lines(axis).front().second;
  return shorter(fit_with(Op::bit_xor, table, axes, search),
                 fit_with(Op::add, table, axes, search));
}

}  // namespace grundy::pattern
