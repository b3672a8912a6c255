#include <gtest/gtest.h>

#include <grundy/games/heap/dynamic_subtraction.hpp>
#include <grundy/games/list_text.hpp>
#include <grundy/solve/questions.hpp>

#include "support/conformance.hpp"
#include "support/language.hpp"
#include "support/random.hpp"

namespace grundy::testing {
namespace {

std::string heaps(Random& random, int most_heaps, int largest) {
  return list_text(random.list(random.between(0, most_heaps), 0, largest));
}

// Checks that the position is won, by a move to one that is lost.
void expect_move_to_a_loss(const std::string& expression) {
  Interpreter interpreter;
  const Verdict verdict =
      decide(interpreter.context(), interpreter.position(expression), {.moves = 1});
  ASSERT_EQ(verdict.moves.size(), 1U) << expression;
  EXPECT_EQ(eval("outcome(" + verdict.moves[0].to.expression() + ")"), "P") << expression;
}

TEST(NimGames, HaveTheStatedMoves) {
  EXPECT_EQ(eval("options(nim(1, 2))"), "[nim(0, 2), nim(1, 1), nim(1, 0)]");
  EXPECT_EQ(eval("options(staircase([1, 2]))"),
            "[staircase([0, 2]), staircase([2, 1]), staircase([3, 0])]");
  EXPECT_EQ(eval("options(moore(2, [1, 1, 1]))"),
            "[moore(2, [0, 1, 1]), moore(2, [1, 0, 1]), moore(2, [0, 0, 1]), moore(2, [1, 1, 0]), "
            "moore(2, [0, 1, 0]), moore(2, [1, 0, 0])]");
  EXPECT_EQ(eval("options(wythoff(1, 2))"),
            "[wythoff(0, 2), wythoff(1, 1), wythoff(1, 0), wythoff(0, 1)]");
  EXPECT_EQ(eval("options(euclid(2, 6))"), "[euclid(2, 4), euclid(2, 2)]");
  EXPECT_EQ(eval("options(redistribute([2, 0, 1]))"),
            "[redistribute([1, 0, 1]), redistribute([0, 0, 1]), redistribute([0, 0, 2]), "
            "redistribute([2, 0, 0])]");
  EXPECT_EQ(eval("options(dynamic_subtraction(2, 9, 2))"),
            "[dynamic_subtraction(2, 8, 2), dynamic_subtraction(2, 7, 4)]");
}

TEST(NimGames, HeapRowsAgreeWithPlainSearch) {
  Random random(1);
  Conformance plain;
  for (int round = 0; round < 60; ++round) {
    plain.check(format("nim({})", heaps(random, 4, 6)));
    plain.check(format("staircase([{}])", heaps(random, 4, 3)));
    plain.check(format("moore({}, [{}])", random.between(1, 3), heaps(random, 4, 4)));
    plain.check(format("moore(2, [{}])", heaps(random, 3, 8)));
    plain.check(format("redistribute([{}])", heaps(random, 4, 3)));
  }
}

TEST(NimGames, PairsAgreeWithPlainSearch) {
  Conformance plain;
  for (int a = 0; a <= 21; ++a) {
    for (int b = 0; b <= 21; ++b) {
      plain.check(format("wythoff({}, {})", a, b));
      plain.check(format("euclid({}, {})", a + 1, 3 * b + 1));
    }
  }
}

TEST(NimGames, DynamicSubtractionAgreesWithPlainSearch) {
  Random random(2);
  Conformance plain;
  for (int round = 0; round < 150; ++round) {
    const int k = random.between(1, 5);
    plain.check(format("dynamic_subtraction({}, {})", k, random.between(0, 40)));
    plain.check(format("dynamic_subtraction({}, {}, {})", k, random.between(0, 40), round % 45));
  }
}

TEST(NimGames, LeastWinningTakeFollowsItsRecurrence) {
  Context context;
  for (const int k : {1, 2, 3, 7, 20, 55}) {
    std::vector<int> least = {0};
    for (int n = 1; n <= 5000; ++n) {
      int take = 1;
      while (take < n && least[n - take] <= k * take) ++take;
      least.push_back(take);
      ASSERT_EQ(least_winning_take(context, k, n), take) << k << ' ' << n;
    }
  }
  EXPECT_EQ(least_winning_take(context, 100000, 100000000), 912);
}

TEST(NimGames, MixedSumsAgreeWithPlainSearch) {
  Random random(3);
  Conformance plain;
  for (int round = 0; round < 25; ++round) {
    const auto n = random.list(5, 1, 4);
    const std::string sum = format("wythoff({}, {}) + euclid(2, {}) + staircase([1, {}])", n[0],
                                   n[1], 2 * n[2] + 1, n[3] / 2);
    plain.check(sum);
    plain.check(format("dynamic_subtraction(2, {}) + nim({})", 2 * n[4], n[0]), Play::misere);
  }
}

TEST(NimGames, LargePositionsGetAMove) {
  const std::string big = "1" + std::string(60, '0');
  for (const char* game : {"nim({0}, 7{0}, 5)", "staircase([{0}, 3, 7{0}])", "wythoff({0}, 3{0})",
                           "wythoff(14{0}, 15{0})", "euclid(7{0}, 314{0}1)",
                           "moore(3, [{0}, 2{0}, 3{0}, 5{0}, 7{0}, 11{0}, 13])"}) {
    expect_move_to_a_loss(format_erased(game, fmt::make_format_args(big)));
  }
  expect_move_to_a_loss("dynamic_subtraction(1000, 1000000000000000000)");
  expect_move_to_a_loss("dynamic_subtraction(2, 9223372036854775807)");
  Random random(4);
  for (int round = 0; round < 50; ++round) {
    expect_move_to_a_loss(
        format("redistribute([{}])", list_text(random.list(40, 1, 1 << round / 2 << 3))));
    expect_move_to_a_loss(
        format("moore({}, [{}])", round / 5 + 1, list_text(random.list(12, 0, 1 << 30))));
  }
}

TEST(NimGames, AvoidKnownPitfalls) {
  EXPECT_EQ(eval("outcome(redistribute([0, 1, 1]))"), "P");
  EXPECT_EQ(eval("outcome(wythoff(165580140, 267914295))"), "P");
  EXPECT_EQ(eval("misere_outcome(nim(2) + nim(2))"), "P");
}

TEST(NimGames, RefuseNimValuesThatNeedAHugeSearch) {
  for (const char* game :
       {"wythoff(1000000000, 2000000000)", "moore(2, [99999, 99999, 99999])",
        "redistribute([100000, 200000, 300000])", "dynamic_subtraction(2, 1000000000000)"}) {
    EXPECT_NE(error_of<LimitError>(game).find("no known formula"), std::string::npos) << game;
  }
}

}  // namespace
}  // namespace grundy::testing
