// Counts the formulas that the pattern finder claims for random tables. There should be none.
#include <cstdio>
#include <random>

#include <grundy/base/format.hpp>
#include <grundy/pattern/finder.hpp>

namespace {

using grundy::pattern::Axis;
using grundy::pattern::Number;

// In turn: even noise, a thin set, long runs, and noise over a period. None can be extended.
Number next_value(int style, Number alphabet, Number place, Number last, std::mt19937_64& random) {
  const auto any = static_cast<Number>(random() % alphabet);
  if (style == 0) return any;
  if (style == 1) return random() % 10 == 0;
  if (style == 2) return random() % 5 == 0 ? any : last;
  return random() % 6 == 0 ? alphabet + any : place % alphabet;
}

}  // namespace

int main() {
  constexpr int tables = 200;
  std::mt19937_64 random(1);
  int claims = 0;
  for (int table = 0; table < tables; ++table) {
    const int dimensions = table % 5 < 3 ? 1 : 2 + table / 5 % 3;
    const Number longest = dimensions == 1 ? 30 << (table % 7) : 60 / (dimensions * dimensions);
    std::vector<Axis> axes(dimensions);
    for (int i = 0; i < dimensions; ++i) {
      axes[i] = {std::string(1, static_cast<char>('a' + i)), 0,
                 longest + static_cast<Number>(random() % longest)};
    }
    const auto alphabet = static_cast<Number>(2 + random() % 5);
    Number place = 0;
    Number last = 0;
    const auto entry = [&](std::span<const Number> /*point*/) {
      return last = next_value(table % 4, alphabet, place++, last, random);
    };
    grundy::Context context;
    const auto finding = find_pattern(context, grundy::pattern::Source{axes, entry, false});
    if (!finding.formula) continue;
    ++claims;
    std::puts(grundy::format("table {}: {}", table, to_string(*finding.formula)).c_str());
  }
  std::puts(grundy::format("{} claims for {} random tables", claims, tables).c_str());
  return claims == 0 ? 0 : 1;
}
