// Parameters that only choose among a few one-variable formulas, as by their parity.
#include <algorithm>

#include <grundy/pattern/kind.hpp>
#include <grundy/pattern/synthesis/synthesis.hpp>

namespace grundy::pattern {
namespace {

constexpr std::size_t most_slices = 4;

bool agree(const Line& a, const Line& b) {
  for (Number n = std::max(a.first, b.first); n < std::min(a.end(), b.end()); ++n) {
    if (a[n] != b[n]) return false;
  }
  return true;
}

Term fit_slices_along(const Table& table, int axis, Search& search) {
  std::vector<Line> slices;
  Table choices = table.with(table.dimensions - 1, {});
  choices.is_numeric = false;
  for (const auto& entry : table.lines(axis)) {
    const Line& line = entry.second;
    const auto same =
        std::ranges::find_if(slices, [&](const Line& other) { return agree(line, other); });
    choices.cells.push_back({entry.first, same - slices.begin()});
    if (same == slices.end()) slices.push_back(line);
    if (slices.size() > most_slices) return nullptr;
  }
  if (choices.cells.size() < 2 * slices.size()) return nullptr;

  std::vector<Term> formulas;
  for (const Line& slice : slices) {
    const Term formula = fit_one_variable(table.with(slice), search);
    if (!formula) return nullptr;
    formulas.push_back(substitute(formula, std::array{variable(axis)}));
  }
  Term choice = synthesise(choices, {}, Effort::quick, search);
  if (!choice) return nullptr;
  choice = substitute(choice, variables(table.dimensions, axis));
  if (formulas.size() == 2 && is_condition(choice)) return select(choice, formulas[1], formulas[0]);
  choice = named("kind", choice);
  Term result = formulas.back();
  for (Number i = std::ssize(formulas) - 2; i >= 0; --i) {
    result = select(binary(Op::equal, choice, i), formulas[i], result);
  }
  return result;
}

}  // namespace

Term fit_slices(const Table& table, Search& search) {
  Term best;
  for (int axis = 0; axis < table.dimensions && table.dimensions > 1; ++axis) {
    best = shorter(best, search.if_it_fits(fit_slices_along(table, axis, search), table));
  }
  return best;
}

}  // namespace grundy::pattern
