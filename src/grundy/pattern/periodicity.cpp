#include <algorithm>

#include <grundy/pattern/arithmetic.hpp>
#include <grundy/pattern/periodicity.hpp>

namespace grundy::pattern {
namespace {

constexpr Number longest_period = 1 << 13;
constexpr Number largest_base = Number{1} << 60;

// Where the tail begins on which each residue class steps evenly: by the step of the last class
// if `shared_saltus`, else by its own.
Number start_of_tail(const Line& line, Number period, bool shared_saltus) {
  const auto step = [&](Number n) { return Wide{line[n]} - line[n - period]; };
  const Number last = line.end() - 1;
  Number n = shared_saltus ? last : last - period;
  while (n - period >= line.first && step(n) == step(shared_saltus ? last : n + period)) --n;
  return n + 1 - period;
}

// Reads the constants off the end of the line. Nothing if they are too large.
std::optional<Periodicity> read_off(const Line& line, Number start, Number period) {
  Periodicity found{start, period, std::vector<Number>(period), std::vector<Number>(period)};
  for (Number n = line.end() - period; n < line.end(); ++n) {
    const Wide saltus = n - period >= start
                            ? Wide{line[n]} - line[n - period]
                            : Wide{line[line.end() - 1]} - line[line.end() - 1 - period];
    const Wide base = line[n] - saltus * floor_divide(n, period);
    if (std::max({base, -base, saltus, -saltus}) > largest_base) return std::nullopt;
    found.saltus[floor_modulo(n, period)] = static_cast<Number>(saltus);
    found.base[floor_modulo(n, period)] = static_cast<Number>(base);
  }
  return found;
}

}  // namespace

bool Periodicity::has_saltus() const {
  return std::ranges::any_of(saltus, [](Number step) { return step != 0; });
}

Term Periodicity::at(const Term& n) const {
  if (period == 1) return affine(saltus[0], n, base[0]);
  const Term residue = binary(Op::modulo, n, period);
  if (std::ranges::count(saltus, period) == period) {
    std::vector<Number> offsets = base;
    for (Number r = 0; r < period; ++r) offsets[r] -= r;
    return binary(Op::add, n, lookup(std::move(offsets), residue));
  }
  return binary(Op::add,
                binary(Op::multiply, lookup(saltus, residue), binary(Op::divide, n, period)),
                lookup(base, residue));
}

std::optional<Periodicity> find_periodicity(const Line& line, bool is_numeric, Number above) {
  for (Number period = above + 1; period <= std::min(line.size() / 2, longest_period); ++period) {
    for (const bool shared_saltus : {true, false}) {
      if (!shared_saltus && !is_numeric) continue;
      const Number start = start_of_tail(line, period, shared_saltus);
      const Number tail = line.end() - start;
      if (3 * tail < line.size() || tail < (shared_saltus ? 2 : 3) * period + 1) continue;
      std::optional<Periodicity> found = read_off(line, start, period);
      if (found && (is_numeric || !found->has_saltus())) return found;
    }
  }
  return std::nullopt;
}

std::optional<Periodicity> periodicity_from(const Line& line, Number start, Number period) {
  if (start + period >= line.end() || start_of_tail(line, period, true) > start)
    return std::nullopt;
  return read_off(line, start, period);
}

Term fit_few_values(const Line& line, bool is_numeric, const Term& index) {
  Term best;
  for (Number period = 1; 2 * period <= line.size() && period <= 12; ++period) {
    const Number start = start_of_tail(line, period, true);
    if (start > line.first + 2 || line.end() - start < std::max(2 * period, Number{3})) continue;
    const std::optional<Periodicity> found = read_off(line, start, period);
    if (!found || (!is_numeric && found->has_saltus())) continue;
    Term term = found->at(index);
    for (Number i = start - 1; i >= line.first; --i) {
      term = select(binary(Op::equal, index, i), constant(line[i]), term);
    }
    best = shorter(best, term);
  }
  return best;
}

}  // namespace grundy::pattern
