// A table in two variables that changes along a straight line, such as b > a * (1 + sqrt(5)) / 2.
#include <algorithm>

#include <grundy/pattern/kind.hpp>
#include <grundy/pattern/slope.hpp>
#include <grundy/pattern/synthesis/synthesis.hpp>

namespace grundy::pattern {
namespace {

constexpr std::size_t most_misplaced = 3;

// For each row across `axis`, the place just before its last change, while that moves outwards.
Line last_changes(const Table& table, int axis) {
  const auto lines = table.lines(axis);
  Line edge;
  for (std::size_t row = most_misplaced; row < lines.size(); ++row) {
    const auto& [others, line] = lines[row];
    Number n = line.end() - 1;
    while (n >= line.first && line[n] == line.values.back()) --n;
    if (n < line.first) break;
    if (edge.values.empty()) edge.first = others[0];
    if (others[0] != edge.end() || (!edge.values.empty() && n < edge.values.back())) break;
    edge.values.push_back(n);
  }
  return edge;
}

}  // namespace

Term fit_inequality(const Table& table, Search& search) {
  if (table.dimensions != 2) return nullptr;
  const bool is_symmetric = table.is_symmetric();
  std::vector<Term> edges;
  for (const int axis : {1, 0}) {
    const Term edge = fit_slope(last_changes(table, axis));
    if (!edge || (is_symmetric && !edges.empty())) continue;
    const Term x = is_symmetric ? sorted_variables(2)[0] : variable(1 - axis);
    edges.push_back(substitute(edge, std::array{x}));
  }
  return edges.empty() ? nullptr : synthesise(table, edges, Effort::quick, search);
}

}  // namespace grundy::pattern
