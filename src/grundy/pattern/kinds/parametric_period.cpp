// A period in one variable whose length depends on the others. The length is found first, as a
// formula of its own; then the remainder is offered to the enumeration as a feature.
#include <algorithm>

#include <grundy/pattern/evaluator.hpp>
#include <grundy/pattern/kind.hpp>
#include <grundy/pattern/periodicity.hpp>
#include <grundy/pattern/synthesis/bank.hpp>
#include <grundy/pattern/synthesis/synthesis.hpp>

namespace grundy::pattern {
namespace {

constexpr std::size_t fewest_periods = 4;

struct Periods {
  Table lengths;  // over the other variables
  bool has_saltus = false;
};

Periods measure_periods(const Table& table, int axis) {
  Periods periods{table.with(table.dimensions - 1, {})};
  periods.lengths.is_numeric = true;
  for (const auto& [others, line] : table.lines(axis)) {
    // A short period may hold on the tail by chance, so take one that holds almost throughout.
    std::optional<Periodicity> found = find_periodicity(line, table.is_numeric);
    while (found && 4 * (found->start - line.first) > line.size()) {
      found = find_periodicity(line, table.is_numeric, found->period);
    }
    if (!found || (found->period == 1 && !found->has_saltus())) continue;
    periods.lengths.cells.push_back({others, found->period});
    periods.has_saltus |= found->has_saltus();
  }
  return periods;
}

// The terms that give the most distinct lengths: a period often has one law, and collapses to
// something short for the remaining parameters.
std::vector<Term> likely_lengths(const Table& lengths, Search& search) {
  Bank bank(draw_sample(lengths.cells), natural_leaves(lengths), 2, search);
  bank.grow_to(5);
  std::vector<std::pair<Number, std::uint32_t>> ranked;
  for (std::uint32_t i = 0; i < bank.size(); ++i) {
    if (!bank[i].defined.all() || bank[i].degree != 1) continue;
    std::vector<std::int32_t> given;
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      if (bank.values(i)[lane] == bank.sample()[lane].value) given.push_back(bank.values(i)[lane]);
    }
    const auto hits = std::ssize(given);
    std::ranges::sort(given);
    if (std::unique(given.begin(), given.end()) - given.begin() >= 3 && 6 * hits >= Number{lanes}) {
      ranked.emplace_back(12 * bank[i].cost - hits, i);
    }
  }
  std::ranges::sort(ranked);
  std::vector<Term> terms;
  for (const auto& [rank, i] : ranked) {
    if (terms.size() < 2) terms.push_back(bank.term(i));
  }
  return terms;
}

Term fit_along(const Table& table, int axis, Search& search) {
  const Periods periods = measure_periods(table, axis);
  if (periods.lengths.cells.size() < fewest_periods) return nullptr;
  std::vector<Term> lengths = likely_lengths(periods.lengths, search);
  if (lengths.empty()) return nullptr;
  const Term exact = synthesise(periods.lengths, {}, Effort::moderate, search);
  if (exact && exact->op == Op::select) lengths.insert(lengths.begin() + 1, exact);

  for (const Term& length : lengths) {
    const Term period = substitute(length, variables(table.dimensions, axis));
    // A named term is worked out first, so it must be defined everywhere.
    const Term remainder = binary(Op::modulo, variable(axis), period);
    Evaluator evaluator(remainder, search.arithmetic);
    const bool is_total = std::ranges::all_of(
        table.cells, [&](const Cell& c) { return evaluator(c.point).has_value(); });
    std::vector<Term> features = {is_total ? named("r", remainder) : remainder};
    if (periods.has_saltus) features.push_back(binary(Op::divide, variable(axis), period));
    if (Term term = synthesise(table, features, Effort::moderate, search)) return term;
  }
  return nullptr;
}

}  // namespace

Term fit_parametric_period(const Table& table, Search& search) {
  const int axes = table.dimensions == 1 ? 0 : table.is_symmetric() ? 1 : table.dimensions;
  for (int axis = 0; axis < axes; ++axis) {
    if (Term term = fit_along(table, axis, search)) return term;
  }
  return nullptr;
}

}  // namespace grundy::pattern
