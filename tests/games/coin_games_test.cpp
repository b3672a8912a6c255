#include <gtest/gtest.h>

#include <grundy/algebra/nimber_factors.hpp>
#include <grundy/algebra/nimber_integer.hpp>
#include <grundy/games/board/coin_row.hpp>
#include <grundy/games/list_text.hpp>
#include <grundy/solve/questions.hpp>

#include "support/conformance.hpp"
#include "support/language.hpp"
#include "support/random.hpp"

namespace grundy::testing {
namespace {

// Solves the sum, and checks that the move that comes first leaves the value 0.
void expect_winning_move(const std::string& expression) {
  Interpreter interpreter;
  const Verdict verdict =
      decide(interpreter.context(), interpreter.position(expression), {.moves = 1});
  if (verdict.result == Result::loss) return;
  ASSERT_EQ(verdict.moves.size(), 1) << expression;
  EXPECT_EQ(eval(verdict.moves[0].to.expression()), "0") << expression;
}

std::string random_cells(Random& random, int count, int dimensions, auto coordinate) {
  return join(random.list(count, 0, 0), ", ", [&](int) {
    return "[" +
           join(random.list(dimensions, 0, 0), ", ", [&](int) { return to_string(coordinate()); }) +
           "]";
  });
}

TEST(CoinGames, HaveTheValuesOfWinningWays) {
  const auto values = [](std::string_view rule) {
    return join(std::array{1, 2, 3, 4, 5, 6, 7, 8}, " ", [&](int place) {
      return eval(format("nim_value(tartan([\"{}\"], [[{}]]))", rule, place));
    });
  };
  EXPECT_EQ(values("turtles"), "1 2 3 4 5 6 7 8");
  EXPECT_EQ(values("mock_turtles"), "1 2 4 7 8 11 13 14");
  EXPECT_EQ(values("ruler"), "1 2 1 4 1 2 1 8");
  EXPECT_EQ(values("twins"), "0 1 2 3 4 5 6 7");
  EXPECT_EQ(values("grunt"), "0 0 0 1 0 2 1 0");
  EXPECT_EQ(values("motley"), "1 2 4 8 16 32 64 128");
  EXPECT_EQ(eval("turning_corners([[2, 2], [5, 1], [2, 2]])"), "*5");
  EXPECT_EQ(eval("turning_corners([])"), "0");
  EXPECT_EQ(eval("nim_value(tartan([\"mock_turtles\"], [[18446744073709551615]]))"),
            "36893488147419103228");
}

TEST(CoinGames, RowsAgreeWithSearch) {
  Random random(1);
  Conformance conformance;
  for (const std::string_view rule : coin_rule_names) {
    for (int trial = 0; trial < 8; ++trial) {
      const int length = rule == "grunt" ? 9 : rule == "motley" ? 5 : 6;
      const std::string row =
          join(random.list(length, 0, 1), "", [](int head) { return head ? "H" : "t"; });
      conformance.check(format("coins(\"{}\", \"{}\")", rule, row));
    }
  }
}

TEST(CoinGames, ProductsAgreeWithSearch) {
  Random random(2);
  Conformance conformance;
  for (const std::string_view first : coin_rule_names) {
    for (const std::string_view second : {"turtles", "ruler", "twins"}) {
      const int length = first == "grunt" ? 4 : 3;
      conformance.check(format("tartan([\"{}\", \"{}\"], [[{}, 2], [{}, {}]])", first, second,
                               length, random.between(1, length), random.between(1, 2)));
    }
  }
  conformance.check("turning_corners([[2, 2, 2], [1, 2, 1]])");
  conformance.check("turning_corners([[2, 3]]) + nim(2)");
}

TEST(CoinGames, FactorsLowerBothNimbers) {
  const auto check = [](const Integer& a, const Integer& b, const Integer& change) {
    if (!lowers(change, nim_mul(a, b))) return;
    const auto [x, y] = lowering_factors(a, b, change);
    ASSERT_TRUE(lowers(x, a) && lowers(y, b) && nim_mul(x, y) == change)
        << a << ' ' << b << ' ' << change;
  };
  for (int i = 0; i < 16 * 16 * 16; ++i) check(i % 16, i / 16 % 16, i / 256);
  Random random(3);
  for (int trial = 0; trial < 1000; ++trial) {
    const auto any = [&] {
      return (Integer(random.word()) << 64 | random.word()) >> random.between(0, 127);
    };
    check(random.one_in(2) ? any() : Integer(1) << random.between(0, 127), any(), any());
  }
}

TEST(CoinGames, ConstructMovesAtAnySize) {
  Random random(4);
  for (int trial = 0; trial < 60; ++trial) {
    const int shift = random.between(0, 62),
              dimensions = trial % 10 == 0 ? 200 : random.between(1, 5);
    const auto coordinate = [&] { return random.word() >> shift | 1; };
    expect_winning_move(format("turning_corners([{}]) + nim({})",
                               random_cells(random, 3, dimensions, coordinate), coordinate()));
    expect_winning_move(format(R"(tartan(["mock_turtles", "twins"], [{}]))",
                               random_cells(random, 3, 2, coordinate)));
    expect_winning_move(format(R"(tartan(["ruler", "motley", "grunt"], [{}]))",
                               random_cells(random, 3, 3, [&] { return random.between(1, 90); })));
  }
}

TEST(CoinGames, RefuseBadInput) {
  for (const char* source : {R"(coins("rule", "h"))", R"(coins("ruler", "hx"))",
                             "turning_corners([[0]])", "turning_corners([[1], [1, 2]])",
                             "turning_corners([1])", "turning_corners([[]])", "tartan([], [])"}) {
    EXPECT_THROW(eval(source), InputError) << source;
  }
  EXPECT_THROW(eval("turning_corners([[18446744073709551616]])"), LimitError);
  EXPECT_THROW(eval(R"(tartan(["motley"], [[1000000000000]]))"), LimitError);
}

TEST(NimberFunctions, AnswerAndRefuse) {
  EXPECT_EQ(eval("[nim_add(1, 2, 4), nim_mul(8, 8), nim_div(13, 8), nim_inv(4), nim_sqrt(13)]"),
            "[7, 13, 8, 15, 8]");
  EXPECT_EQ(eval("nim_log(4, nim_pow(4, -1))"), "14");
  for (const char* source :
       {"nim_inv(0)", "nim_div(1, 0)", "nim_pow(0, -1)", "nim_log(2, 4)", "nim_mul(-1, 1)"}) {
    EXPECT_THROW(eval(source), InputError) << source;
  }
}

}  // namespace
}  // namespace grundy::testing
