// A short period, broken on a thin set such as the Fibonacci numbers or the odd powers of 2.
#include <algorithm>

#include <grundy/pattern/kind.hpp>
#include <grundy/pattern/periodicity.hpp>
#include <grundy/pattern/sequence.hpp>

namespace grundy::pattern {
namespace {

constexpr Number longest_background = 24;

// The majority value of each residue class, where it has one (Boyer and Moore's vote).
std::vector<Number> majorities(const Line& line, Number period) {
  std::vector<Number> leader(period);
  std::vector<Number> lead(period);
  for (Number n = line.first; n < line.end(); ++n) {
    const Number r = floor_modulo(n, period);
    if (lead[r] == 0) leader[r] = line[n];
    lead[r] += leader[r] == line[n] ? 1 : -1;
  }
  return leader;
}

std::vector<Number> breaks(const Line& line, const std::vector<Number>& background) {
  std::vector<Number> places;
  for (Number n = line.first; n < line.end(); ++n) {
    if (line[n] != background[floor_modulo(n, std::ssize(background))]) places.push_back(n);
  }
  return places;
}

Term fit_breaks(const Table& table, const Line& line, std::span<const Number> places,
                const std::vector<Number>& background) {
  const std::optional<SequenceLaw> law = fit_sequence(places, line.end() - 1);
  if (!law) return nullptr;
  Term usual = lookup(background, binary(Op::modulo, variable(0), std::ssize(background)));
  if (table.is_binary() && usual->op == Op::modulo) usual = binary(Op::equal, usual, 1);
  Line values{.first = 1};
  for (const Number n : places) values.values.push_back(line[n]);
  Term unusual = fit_few_values(values, table.is_numeric, law->count);
  if (table.is_binary()) unusual = shorter(unusual, negation(usual));
  return unusual ? select(law->is_term, unusual, usual) : nullptr;
}

}  // namespace

Term fit_sparse_set(const Table& table, Search& search) {
  const std::optional<Line> line = table.line();
  if (!line) return nullptr;
  Term best;
  std::size_t fewest = line->values.size() / 2;
  for (Number period = 1; period <= std::min(longest_background, line->size() / 8); ++period) {
    const std::vector<Number> background = majorities(*line, period);
    const std::vector<Number> places = breaks(*line, background);
    if (places.size() >= fewest) continue;
    fewest = places.size();
    for (std::size_t skipped = 0; skipped <= 2 && skipped < places.size(); ++skipped) {
      const Term term = fit_breaks(table, *line, std::span(places).subspan(skipped), background);
      best = shorter(best, search.with_exceptions(term, table));
    }
  }
  return best;
}

}  // namespace grundy::pattern
