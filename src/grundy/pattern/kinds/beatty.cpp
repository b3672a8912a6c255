// Beatty sequences floor(i * slope + intercept): as the values, as the places of one value, or as
// the two coordinates of the P-positions, as in Wythoff's game.
#include <algorithm>

#include <grundy/pattern/kind.hpp>
#include <grundy/pattern/slope.hpp>

namespace grundy::pattern {
namespace {

constexpr std::size_t most_irregular = 3;  // leading terms that may break the law

Term at(const Term& function, const Term& x) { return substitute(function, std::array{x}); }

// How many of the increasing `places` are at most variable 0. Beatty sequences are just those
// whose counting function is a rounded straight line.
Term fit_count(const std::vector<Number>& places) {
  if (places.back() - places.front() > 64 * std::ssize(places)) return nullptr;
  Line counts{.first = places.front()};
  for (Number n = places.front(), count = 0; n <= places.back(); ++n) {
    count += places[count] == n;
    counts.values.push_back(count);
  }
  return fit_slope(counts);
}

Term steps_at(const Term& count, const Term& x) {
  return binary(Op::less, at(count, affine(1, x, -1)), at(count, x));
}

Term fit_places(const Line& line) {
  std::vector<Number> places;
  for (Number n = line.first + std::min(Number{8}, line.size() / 8); n < line.end(); ++n) {
    if (line[n] == 1) places.push_back(n);
  }
  const Term count = places.empty() ? nullptr : fit_count(places);
  return count ? steps_at(count, variable(0)) : nullptr;
}

// Whether (x, y) is one of the points (xs[i], ys[i]), where some y - k x is in arithmetic
// progression and so gives the index.
Term fit_even_ray(const std::vector<Number>& xs, const std::vector<Number>& ys, const Term& x,
                  const Term& y) {
  for (Number k = 1; k <= 8; ++k) {
    const auto gap = [&](std::size_t i) { return ys[i] - k * xs[i]; };
    const Number step = gap(1) - gap(0);
    std::size_t even = 1;
    while (even < xs.size() && gap(even) - gap(even - 1) == step) ++even;
    if (step <= 0 || even < xs.size()) continue;
    const Line line{floor_divide(gap(0), step), xs};
    Term abscissa = fit_complementary_slope(line, k, step);
    if (!abscissa) abscissa = fit_slope(line);
    if (!abscissa) continue;
    const Term d = named("d", add_multiple(y, -k, x));
    return binary(Op::both,
                  binary(Op::equal, binary(Op::modulo, d, step), floor_modulo(gap(0), step)),
                  binary(Op::equal, x, at(abscissa, binary(Op::divide, d, step))));
  }
  return nullptr;
}

// The same, with the index found by counting.
Term fit_any_ray(const std::vector<Number>& xs, const std::vector<Number>& ys, const Term& x,
                 const Term& y) {
  const Term count = fit_count(xs);
  const Term ordinate = fit_slope({1, ys});
  if (!count || !ordinate) return nullptr;
  return binary(Op::both, steps_at(count, x),
                binary(Op::equal, y, at(ordinate, named("i", at(count, x)))));
}

// The ones on or above the diagonal, where `axis` is the lesser coordinate.
Term fit_side(const Table& table, int axis, const Term& x, const Term& y) {
  std::vector<std::pair<Number, Number>> points;
  for (const Cell& cell : table.cells) {
    const Number lesser = cell.point[axis];
    const Number greater = cell.point[1 - axis];
    if (cell.value == 1 && lesser <= greater) points.emplace_back(lesser, greater);
  }
  if (points.size() <= most_irregular) return constant(0);
  std::ranges::sort(points);
  Term fallback;
  for (std::size_t skipped = 0; skipped <= most_irregular && skipped + 2 < points.size();
       ++skipped) {
    std::vector<Number> xs;
    std::vector<Number> ys;
    for (const auto& [lesser, greater] : std::span(points).subspan(skipped)) {
      xs.push_back(lesser);
      ys.push_back(greater);
    }
    if (std::ranges::adjacent_find(xs) != xs.end()) continue;
    if (Term ray = fit_even_ray(xs, ys, x, y)) return ray;
    if (!fallback) fallback = fit_any_ray(xs, ys, x, y);
  }
  return fallback;
}

Term fit_rays(const Table& table) {
  if (table.is_symmetric()) {
    const std::vector<Term> sorted = sorted_variables(2);
    const Point high = table.bounds().second;
    return fit_side(table, high[0] <= high[1] ? 0 : 1, sorted[0], sorted[1]);
  }
  const Term a = variable(0);
  const Term b = variable(1);
  const Term above = fit_side(table, 0, a, b);
  const Term below = fit_side(table, 1, b, a);
  return above && below ? select(binary(Op::less_equal, a, b), above, below) : nullptr;
}

}  // namespace

Term fit_beatty(const Table& table, Search& search) {
  if (table.dimensions == 2 && table.is_binary()) {
    return search.with_exceptions(fit_rays(table), table);
  }
  std::optional<Line> line = table.line();
  if (!line) return nullptr;
  if (table.is_binary()) return search.with_exceptions(fit_places(*line), table);
  if (!table.is_numeric || line->values.size() <= most_irregular) return nullptr;
  line->values.erase(line->values.begin(), line->values.begin() + most_irregular);
  line->first += most_irregular;
  return search.with_exceptions(fit_slope(*line), table);
}

}  // namespace grundy::pattern
