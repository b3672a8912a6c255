#include <algorithm>
#include <array>
#include <map>

#include <grundy/pattern/evaluator.hpp>
#include <grundy/pattern/evidence.hpp>
#include <grundy/pattern/kind.hpp>

namespace grundy::pattern {
namespace {

constexpr std::array all_kinds = {
    Kind{"period", fit_period},
    Kind{"sparse set", fit_sparse_set},
    Kind{"bands", fit_bands},
    Kind{"Beatty sequence", fit_beatty},
    Kind{"recurrence on digits", fit_digits},
    Kind{"period in each variable", fit_grid_period},
    Kind{"cases of a parameter", fit_slices},
    Kind{"sum of one-variable formulas", fit_separable},
    Kind{"inequality", fit_inequality},
    Kind{"period that depends on parameters", fit_parametric_period},
    Kind{"XOR of terms", fit_xor_sum},
    Kind{"function of one term", fit_composition, 1.25},
    Kind{"expression", fit_expression, 1.5},
};

Term is_one_of(const std::vector<Point>& points, int dimensions) {
  if (dimensions == 1) {
    std::vector<Number> list(points.size());
    std::ranges::transform(points, list.begin(), [](const Point& p) { return p[0]; });
    std::ranges::sort(list);
    return among(variable(0), std::move(list));
  }
  Term any = constant(0);
  for (const Point& point : points) {
    Term all = constant(1);
    for (int i = 0; i < dimensions; ++i) {
      all = binary(Op::both, all, binary(Op::equal, variable(i), point[i]));
    }
    any = binary(Op::either, any, all);
  }
  return any;
}

// `term`, after a list of all the values up to the cell numbered `last`; null if there is a gap.
Term with_prefix(const Term& term, const Table& table, std::size_t last) {
  const Number first = table.cells.front().point[0];
  const Number end = table.cells[last].point[0] + 1;
  if (table.dimensions != 1 || end - first != static_cast<Number>(last + 1)) return nullptr;
  std::vector<Number> prefix(last + 1);
  for (std::size_t i = 0; i <= last; ++i) prefix[i] = table.cells[i].value;
  return select(binary(Op::less, variable(0), end),
                lookup(std::move(prefix), affine(1, variable(0), -first)), term);
}

std::vector<std::size_t> first_misses(const Term& term, const Table& table, std::size_t most,
                                      Search& search) {
  search.limits.check();
  Evaluator evaluator(term, search.arithmetic);
  std::vector<std::size_t> misses;
  for (std::size_t i = 0; i < table.cells.size() && misses.size() < most; ++i) {
    if (!evaluator.explains(table.cells[i])) misses.push_back(i);
  }
  return misses;
}

Term patched(const Term& term, const Table& table, const std::vector<std::size_t>& misses) {
  constexpr std::size_t most_cases = 64;
  if (misses.empty()) return term;
  Term prefixed = with_prefix(term, table, misses.back());
  std::map<Number, std::vector<Point>, std::greater<>> by_value;
  for (const std::size_t i : misses) by_value[table.cells[i].value].push_back(table.cells[i].point);
  if (by_value.size() > most_cases) return prefixed;
  Term listed = term;
  for (const auto& [value, points] : by_value) {
    listed = select(is_one_of(points, table.dimensions), constant(value), listed);
  }
  return shorter(listed, prefixed);
}

}  // namespace

std::span<const Kind> kinds() { return all_kinds; }

std::span<const Kind> quick_kinds() { return kinds().first(5); }

Term fit_one_variable(const Table& table, Search& search) {
  Term best;
  for (const Kind& kind : quick_kinds()) {
    best = shorter(best, kind.fit(table, search));
  }
  return best;
}

Term Search::if_it_fits(Term term, const Table& table) {
  return term && first_misses(term, table, 1, *this).empty() ? std::move(term) : nullptr;
}

Term Search::with_exceptions(const Term& term, const Table& table) {
  if (!term) return nullptr;
  const std::size_t most = table.dimensions == 1 ? table.cells.size() / 2 : 8;
  const std::vector<std::size_t> misses = first_misses(term, table, most + 1, *this);
  if (misses.size() > most || !have_ended(misses, table, term->op == Op::constant)) return nullptr;
  return patched(term, table, misses);
}

Term Search::with_all_exceptions(const Term& term, const Table& table) {
  return patched(term, table, first_misses(term, table, table.cells.size(), *this));
}

}  // namespace grundy::pattern
