// A period, perhaps with a saltus, after finitely many exceptions.
#include <grundy/pattern/kind.hpp>
#include <grundy/pattern/periodicity.hpp>

namespace grundy::pattern {

Term fit_period(const Table& table, Search& search) {
  const std::optional<Line> line = table.line();
  if (!line) return nullptr;
  // A short period can hold on the tail by chance, inside a longer one.
  constexpr int attempts = 8;
  Number period = 0;
  Number earliest_start = line->end();
  for (int attempt = 0; attempt < attempts; ++attempt) {
    const std::optional<Periodicity> found = find_periodicity(*line, table.is_numeric, period);
    if (!found) break;
    period = found->period;
    if (found->start >= earliest_start) continue;
    earliest_start = found->start;
    if (Term term = search.with_exceptions(found->at(variable(0)), table)) return term;
  }
  return nullptr;
}

}  // namespace grundy::pattern
