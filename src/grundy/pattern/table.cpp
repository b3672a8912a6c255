#include <algorithm>

#include <boost/unordered/unordered_flat_map.hpp>

#include <grundy/base/format.hpp>
#include <grundy/pattern/table.hpp>

namespace grundy::pattern {

Table Table::with(const Line& line) const {
  Table table = with(1, {});
  for (Number n = line.first; n < line.end(); ++n) table.cells.push_back({{n}, line[n]});
  return table;
}

std::pair<Point, Point> Table::bounds() const {
  Point low = cells.front().point;
  Point high = low;
  for (const Cell& cell : cells) {
    for (int i = 0; i < dimensions; ++i) {
      low[i] = std::min(low[i], cell.point[i]);
      high[i] = std::max(high[i], cell.point[i]);
    }
  }
  return {low, high};
}

bool Table::is_binary() const {
  return std::ranges::all_of(cells, [](const Cell& c) { return c.value == 0 || c.value == 1; });
}

bool Table::is_symmetric() const {
  if (dimensions < 2) return false;
  boost::unordered_flat_map<Point, Number> values;
  for (Cell cell : cells) {
    std::ranges::stable_sort(std::span(cell.point).first(dimensions));
    if (values.try_emplace(cell.point, cell.value).first->second != cell.value) return false;
  }
  return 8 * values.size() <= 7 * cells.size();
}

std::vector<std::pair<Point, Line>> Table::lines(int axis) const {
  std::vector<Cell> sorted = cells;
  for (Cell& cell : sorted) {
    std::rotate(cell.point.begin() + axis, cell.point.begin() + axis + 1, cell.point.end());
  }
  std::ranges::sort(sorted, {}, &Cell::point);
  std::vector<std::pair<Point, Line>> result;
  for (std::size_t i = 0; i < sorted.size();) {
    Point others = sorted[i].point;
    Line run{.first = others.back()};
    for (; i < sorted.size() && sorted[i].point == others; ++i, ++others.back()) {
      run.values.push_back(sorted[i].value);
    }
    others.back() = 0;
    if (result.empty() || result.back().first != others) {
      result.emplace_back(others, std::move(run));
    } else if (run.size() > result.back().second.size()) {
      result.back().second = std::move(run);
    }
  }
  return result;
}

std::optional<Line> Table::line() const {
  if (dimensions != 1 || cells.empty()) return std::nullopt;
  Line run = std::move(lines(0).front().second);
  if (2 * run.values.size() <= cells.size()) return std::nullopt;
  return run;
}

std::vector<Term> variables(int dimensions, int left_out) {
  std::vector<Term> terms;
  for (int i = 0; i < dimensions; ++i) {
    if (i != left_out) terms.push_back(variable(i));
  }
  return terms;
}

std::vector<Term> sorted_variables(int dimensions) {
  const std::vector<Term> all = variables(dimensions);
  if (dimensions == 2) {
    return {named("lo", binary(Op::min, all[0], all[1])),
            named("hi", binary(Op::max, all[0], all[1]))};
  }
  std::vector<Term> terms(dimensions);
  for (int i = 0; i < dimensions; ++i) {
    terms[i] = named(grundy::format("s{}", i + 1),
                     make({.op = Op::nth_smallest, .arguments = all, .number = i}));
  }
  return terms;
}

}  // namespace grundy::pattern
