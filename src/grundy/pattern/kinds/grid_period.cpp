// A table that repeats along every axis, after its first few rows.
#include <algorithm>

#include <grundy/pattern/kind.hpp>

namespace grundy::pattern {
namespace {

constexpr Number longest_period = 64;
constexpr Number most_off_grid = 8;

struct Repeat {
  Number irregular;  // rows before the period begins
  Number period;

  Number rows() const { return irregular + period; }
  Number row(Number x) const { return x < irregular ? x : irregular + (x - irregular) % period; }
};

std::optional<Repeat> find_repeat(const Table& table, int axis, Number first, Number extent) {
  const auto lines = table.lines(axis);
  for (Number period = 1; period <= longest_period; ++period) {
    Number irregular = 0;
    for (const auto& [others, line] : lines) {
      Number n = line.end() - 1;
      while (n - period >= line.first && line[n] == line[n - period]) --n;
      if (n - period >= line.first) irregular = std::max(irregular, n - period + 1 - first);
      if (irregular > most_off_grid) break;
    }
    if (irregular <= most_off_grid && 3 * irregular + 2 * period < extent) {
      return Repeat{irregular, period};
    }
  }
  return std::nullopt;
}

Term row_term(const Repeat& repeat, const Term& x, Number first) {
  Term in_period = binary(Op::modulo, affine(1, x, -first - repeat.irregular), repeat.period);
  if (repeat.irregular == 0) return in_period;
  return select(binary(Op::less, x, first + repeat.irregular), affine(1, x, -first),
                binary(Op::add, in_period, repeat.irregular));
}

}  // namespace

Term fit_grid_period(const Table& table, Search& search) {
  if (table.dimensions == 1) return nullptr;
  auto [low, high] = table.bounds();
  std::vector<Repeat> repeats;
  Term index = constant(0);
  Number size = 1;
  for (int axis = 0; axis < table.dimensions; ++axis) {
    const auto repeat = find_repeat(table, axis, low[axis], high[axis] - low[axis] + 1);
    if (!repeat) return nullptr;
    if (repeat->irregular == 0) low[axis] -= floor_modulo(low[axis], repeat->period);
    const Term row = row_term(*repeat, variable(axis), repeat->irregular == 0 ? 0 : low[axis]);
    index = is_constant(index, 0) ? row : binary(Op::add, affine(repeat->rows(), index, 0), row);
    size *= repeat->rows();
    repeats.push_back(*repeat);
  }
  if (3 * size > std::ssize(table.cells)) return nullptr;
  std::vector<Number> block(size);
  for (const Cell& cell : table.cells) {
    Number place = 0;
    for (int axis = 0; axis < table.dimensions; ++axis) {
      place = place * repeats[axis].rows() + repeats[axis].row(cell.point[axis] - low[axis]);
    }
    block[place] = cell.value;
  }
  return search.if_it_fits(lookup(std::move(block), index), table);
}

}  // namespace grundy::pattern
