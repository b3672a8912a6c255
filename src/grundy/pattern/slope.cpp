#include <algorithm>
#include <cmath>
#include <numeric>

#include <grundy/pattern/slope.hpp>

namespace grundy::pattern {
namespace {

constexpr Number largest_denominator = 24;
constexpr Number largest_radicand = 200;
constexpr Number largest_value = Number{1} << 32;
constexpr double rounding = 1e-7;  // floating point only proposes; the term is checked exactly

// (whole + roots * sqrt(radicand)) / denominator
struct Surd {
  Number whole;
  Number roots;
  Number radicand;
  Number denominator;

  double value() const { return (whole + roots * std::sqrt(radicand)) / denominator; }
};

bool is_square_free(Number n) {
  for (Number k = 2; k * k <= n; ++k) {
    if (n % (k * k) == 0) return false;
  }
  return true;
}

// The intercepts with which `slope` gives the line: from the first to just below the second.
std::pair<double, double> intercepts(const Line& line, double slope) {
  double low = -HUGE_VAL;
  double high = HUGE_VAL;
  for (Number x = line.first; x < line.end() && low < high; ++x) {
    const double excess = static_cast<double>(line[x]) - slope * static_cast<double>(x);
    low = std::max(low, excess);
    high = std::min(high, excess + 1);
  }
  return {low - rounding, high - rounding};
}

Term with_slope(const Line& line, const Surd& slope) {
  const auto [low, high] = intercepts(line, slope.value());
  if (low >= high) return nullptr;
  // A long line leaves a narrow range of intercepts, so a simple one in it is no accident.
  const Number most_roots = slope.roots == 0 ? 0 : 3 * std::abs(slope.roots);
  const Term x = variable(0);
  Term best;
  for (const Number scale : {1, 2}) {
    const Number denominator = scale * slope.denominator;
    for (Number roots = -most_roots; roots <= most_roots; ++roots) {
      const double irrational = roots * std::sqrt(slope.radicand);
      const auto whole = static_cast<Number>(std::ceil(low * denominator - irrational));
      if (whole + irrational >= high * denominator) continue;
      Term numerator = affine(scale * slope.whole, x, whole);
      if (slope.roots != 0) {
        const Term root = make({.op = Op::times_root,
                                .arguments = {affine(scale * slope.roots, x, roots)},
                                .number = slope.radicand});
        numerator = binary(Op::add, add_multiple(root, scale * slope.whole, x), whole);
      }
      best = shorter(best, binary(Op::divide, numerator, denominator));
    }
  }
  return best;
}

bool is_usable(const Line& line) {
  const auto is_large = [](Number n) { return n > largest_value || n < -largest_value; };
  return line.size() >= 6 && !is_large(line.first) && std::ranges::none_of(line.values, is_large);
}

}  // namespace

Term fit_complementary_slope(const Line& line, Number k, Number step) {
  if (!is_usable(line) || step > largest_radicand) return nullptr;
  const Number whole = k + 1 - step;
  Surd slope{whole, 1, whole * whole + 4 * k * step, 2 * k};
  for (Number factor = 2; factor * factor <= slope.radicand; ++factor) {
    for (; slope.radicand % (factor * factor) == 0; slope.radicand /= factor * factor)
      slope.roots *= factor;
  }
  const Number common = std::gcd(std::gcd(slope.whole, slope.roots), slope.denominator);
  slope = {slope.whole / common, slope.roots / common, slope.radicand, slope.denominator / common};
  return slope.radicand == 1 ? nullptr : with_slope(line, slope);
}

Term fit_slope(const Line& line) {
  if (!is_usable(line)) return nullptr;
  const auto run = static_cast<double>(line.size() - 1);
  const auto rise = static_cast<double>(line.values.back() - line.values.front());
  // n steps pin a slope down to about 1 / n^2. Slopes are tried only while those as simple lie
  // much further apart than that.
  const double precision = std::pow(std::min(run, std::abs(rise)), 2);
  Term best;
  for (Number denominator = 1; denominator <= largest_denominator; ++denominator) {
    for (Number radicand = 1; radicand <= largest_radicand; ++radicand) {
      if (!is_square_free(radicand)) continue;
      for (Number roots = -4; roots <= 4; ++roots) {
        if ((radicand == 1) != (roots == 0)) continue;
        const Number crowding = denominator * denominator * radicand * (1 + std::abs(roots));
        if (4 * static_cast<double>(crowding) > precision) continue;
        // Some fraction comes close to any slope, so one counts only after many of its periods.
        if (roots == 0 && run < static_cast<double>(4 * denominator * (denominator + 4))) continue;
        const Number whole = std::llround(rise / run * denominator - roots * std::sqrt(radicand));
        const Surd slope{whole, roots, radicand, denominator};
        if (std::abs(slope.value() * run - rise) < 1) best = shorter(best, with_slope(line, slope));
      }
    }
  }
  return best;
}

}  // namespace grundy::pattern
