#include <bit>
#include <cmath>

#include <gtest/gtest.h>

#include <grundy/base/error.hpp>
#include <grundy/pattern/evaluator.hpp>
#include <grundy/pattern/finder.hpp>

#include "support/random.hpp"

namespace grundy::pattern {
namespace {

using Function = std::function<Number(std::span<const Number>)>;

Finding find(std::vector<Axis> axes, const Function& f, bool can_extend = false) {
  Context context;
  return find_pattern(context, {std::move(axes), f, can_extend}, 60);
}

// The formula must be of that kind, and right well outside the table.
void expect_found(std::string_view kind, const std::vector<Axis>& axes, const Function& f,
                  std::string_view text = {}) {
  const Finding finding = find(axes, f);
  ASSERT_EQ(finding.status, Status::observed) << kind;
  EXPECT_EQ(finding.kind, kind) << to_string(*finding.formula);
  EXPECT_NE(to_string(*finding.formula).find(text), std::string::npos);
  UnaryArithmetic arithmetic;
  Evaluator evaluator(finding.formula->term, arithmetic);
  testing::Random random(1);
  for (int round = 0; round < 3000; ++round) {
    Point point{};
    for (std::size_t i = 0; i < axes.size(); ++i) {
      point[i] =
          random.between(static_cast<int>(axes[i].first), static_cast<int>(axes[i].last) * 8);
    }
    ASSERT_TRUE(evaluator.explains({point, f(point)})) << to_string(*finding.formula);
  }
}

Number stern(Number n) {
  return n < 2 ? n : n % 2 == 0 ? stern(n / 2) : stern(n / 2) + stern(n / 2 + 1);
}

TEST(Finder, KnowsEachKindInOneVariable) {
  const std::vector<Axis> n = {{"n", 0, 1500}};
  expect_found("period", {{"n", -40, 400}}, [](auto x) {
    return x[0] == -37 ? 9 : 3 * x[0] + (x[0] * x[0] * x[0] + 2 * x[0] + 70000) % 7;
  });
  expect_found("sparse set", n, [](auto x) {
    Number a = 1;
    for (Number b = 3; a < x[0];) b = 2 * b + std::exchange(a, b);
    return a == x[0] ? 5 : x[0] % 3;
  });
  expect_found("sparse set", n, [](auto x) {
    Number k = 0;
    while (k * (3 * k + 1) / 2 < x[0]) ++k;
    return k * (3 * k + 1) / 2 == x[0];
  });
  expect_found("bands", n, [](auto x) {
    Number band = 0;
    for (Number edge = 2; edge < x[0]; edge = 3 * edge / 2 + 1) ++band;
    return band % 3;
  });
  expect_found("Beatty sequence", n,
               [](auto x) { return static_cast<Number>(x[0] * (1 + std::sqrt(3)) / 2); });
  expect_found("recurrence on digits", n, [](auto x) { return stern(x[0]); });
  expect_found("recurrence on digits", n, [](auto x) {
    Number sum = 0;
    for (Number rest = x[0]; rest > 0; rest /= 3) sum += rest % 3 == 2;
    return sum % 2;
  });
}

TEST(Finder, KnowsEachKindInSeveralVariables) {
  const std::vector<Axis> two = {{"a", 1, 60}, {"b", 1, 60}};
  expect_found("period in each variable", two,
               [](auto x) { return (x[0] % 5 * (x[1] % 3) * 7 + x[0] % 5 * (x[0] % 5) * 3) % 11; });
  expect_found("inequality", two, [](auto x) { return x[1] * x[1] > 2 * x[0] * x[0]; });
  expect_found("period that depends on parameters", {{"n", 0, 150}, {"k", 1, 16}}, [](auto x) {
    return x[0] % (2 * x[1] + 1) < x[1] ? 0 : x[0] % (2 * x[1] + 1) % 2 + 1;
  });
  expect_found("XOR of terms", {{"a", 0, 15}, {"b", 0, 15}, {"c", 0, 15}},
               [](auto x) { return ((x[0] / 2) ^ (x[1] + 1) ^ (x[2] / 3)) == 0; });
  expect_found("expression", two,
               [](auto x) { return std::popcount(static_cast<unsigned>(x[0] & x[1])); });
}

TEST(Finder, DropsAFormulaThatFailsPastTheRange) {
  const auto late_change = [](auto x) { return x[0] == 5000 ? 7 : x[0] % 4; };
  EXPECT_EQ(to_string(*find({{"n", 0, 100}}, late_change).formula), "f(n) = n mod 4");
  const auto far_change = [](auto x) { return x[0] > 40'000'000 ? 7 : x[0] % 4; };
  EXPECT_EQ(find({{"n", 0, 100}}, far_change, true).status, Status::none);
  EXPECT_EQ(to_string(*find({{"n", 0, 100}}, late_change, true).formula),
            "f(n) = 7 if n = 5000, else n mod 4");
}

TEST(Finder, DoesNotTakeAThinningSetToHaveEnded) {
  const std::vector<Number> places = {2, 7, 19, 83, 241, 911};
  for (const Number period : {1, 2}) {
    const auto f = [&](auto x) { return std::ranges::count(places, x[0]) > 0 ? 5 : x[0] % period; };
    EXPECT_EQ(find({{"n", 0, 3000}}, f).status, Status::none);
  }
}

TEST(Finder, ClaimsNothingForRandomTables) {
  testing::Random random(2);
  for (int round = 0; round < 6; ++round) {
    std::vector<Entry> entries;
    for (const int value : random.list(20 << round, 0, 1 + round % 3)) entries.emplace_back(value);
    Context context;
    const Finding finding = find_pattern(context, list_source(entries));
    EXPECT_EQ(finding.status, Status::none);
    EXPECT_FALSE(finding.hints.empty());
  }
}

TEST(Finder, ClaimsNoRangePastTheEdgeOfTheTable) {
  const auto ends_at_100 = [](auto x) {
    return x[0] <= 100 ? x[0] % 3 : throw InputError("too far");
  };
  EXPECT_EQ(find({{"n", 0, 100}}, ends_at_100, true).checked.at(0).last, 100);
}

// The pairs of a game like Wythoff's, whose first thirty lie on a line of slope 13/10 as well.
TEST(Finder, DoesNotTakeAFractionForAnIrrationalSlope) {
  expect_found(
      "Beatty sequence", {{"a", 0, 100}, {"b", 0, 100}},
      [](auto x) {
        const Number gap = std::abs(x[0] - x[1]);
        const Number index = gap / 3;
        return gap % 3 == 0 &&
               std::min(x[0], x[1]) == static_cast<Number>(index * (std::sqrt(13) - 1) / 2);
      },
      "sqrt(13)");
}

TEST(Finder, LeavesOutCellsThatAreUndefined) {
  const Finding finding = find({{"a", 0, 30}, {"b", 0, 30}}, [](auto x) {
    if (x[1] == 0) throw InputError("division by 0");
    return x[0] / x[1];
  });
  EXPECT_EQ(to_string(*finding.formula), "f(a, b) = a div b");
  EXPECT_EQ(finding.hints.at(0).text, "31 cells, which were left out; the first: division by 0");
}

}  // namespace
}  // namespace grundy::pattern
