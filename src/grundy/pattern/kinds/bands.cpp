// Runs of equal values that grow longer by a law, such as (18^j, 9 * 18^j].
#include <grundy/pattern/kind.hpp>
#include <grundy/pattern/periodicity.hpp>
#include <grundy/pattern/sequence.hpp>

namespace grundy::pattern {

Term fit_bands(const Table& table, Search& search) {
  const std::optional<Line> line = table.line();
  if (!line) return nullptr;
  Term best;
  // The law may be simpler for the first place of each band, or for the last.
  for (const Number shift : {0, 1}) {
    std::vector<Number> edges;
    Line values{.values = {line->values.front()}};
    for (Number n = line->first + 1; n < line->end(); ++n) {
      if ((*line)[n] == (*line)[n - 1]) continue;
      edges.push_back(n - shift);
      values.values.push_back((*line)[n]);
    }
    const std::optional<SequenceLaw> law = fit_sequence(edges, line->end() - 1 - shift);
    if (!law) continue;
    const Term band = substitute(law->count, std::array{affine(1, variable(0), -shift)});
    best = shorter(best, search.if_it_fits(fit_few_values(values, table.is_numeric, band), table));
  }
  return best;
}

}  // namespace grundy::pattern
