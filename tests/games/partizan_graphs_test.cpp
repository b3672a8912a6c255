#include <gtest/gtest.h>

#include <grundy/algebra/algebra.hpp>
#include <grundy/solve/questions.hpp>
#include <grundy/solve/value_sum.hpp>

#include "support/conformance.hpp"
#include "support/language.hpp"
#include "support/random.hpp"

namespace grundy::testing {
namespace {

class PartizanRules : public ::testing::Test {
 protected:
  // From the moves alone.
  Game plain_value(const Position& position) {
    const std::string key = position.expression();
    if (const auto found = values.find(key); found != values.end()) return found->second;
    std::array<Games, 2> sides;
    for (const Player player : both_players) {
      for (const Position& next : options(context, position, player)) {
        Games parts;
        for (const auto& part : next.parts()) parts.push_back(plain_value(Position(part)));
        sides[static_cast<int>(player)].push_back(algebra.sum(parts));
      }
    }
    return values[key] = algebra.from_options(sides[0], sides[1]);
  }

  void expect_best_move_first(const Position& position) {
    for (const Player player : both_players) {
      const auto all = options(context, position, player);
      for (const Position& other : all) {
        ASSERT_TRUE(algebra.at_least(player, value(context, all[0]), value(context, other)))
            << position.expression();
      }
    }
  }

  std::string random_edges(int count, bool tree, int colours) {
    std::vector<std::string> edges;
    for (int i = 0; i < count; ++i) {
      const int a = random.between(1, tree ? i + 1 : 5);
      const char* colour =
          std::array{R"(, "blue")", R"(, "red")", ""}[colours == 0 ? 2 : random.word() % colours];
      edges.push_back(format("[{}, {}{}]", a, tree ? i + 2 : random.between(1, 6), colour));
    }
    return '[' + join(edges, ", ", std::identity()) + ']';
  }

  Conformance conformance;
  Interpreter& interpreter = conformance.interpreter();
  Context& context = interpreter.context();
  Algebra& algebra = algebra_of(context);
  Random random{4};
  std::map<std::string, Game> values;
};

TEST_F(PartizanRules, HackenbushValuesFollowFromTheMoves) {
  for (int i = 0; i < 200; ++i) {
    const bool tree = i % 2 == 0;
    const int colours = i % 4 < 2 ? 2 : 3;
    const std::string call =
        format("hackenbush({}, {})", random_edges(random.between(1, 8), tree, colours),
               i % 5 == 4 ? "[1, 3]" : "[1]");
    const Position position = interpreter.position(call);
    ASSERT_EQ(value(context, position), plain_value(position)) << call;
    if (tree && colours == 2 && i % 5 != 4) expect_best_move_first(position);
    if (i % 7 == 0) conformance.check(call + " + ^");
  }
  EXPECT_EQ(eval(R"(hackenbush([[1, 2, "blue"], [2, 3, "red"], [3, 4, "blue"], [5, 6, "red"]]))"),
            "3/4");
}

TEST_F(PartizanRules, ATallRedBlueTreeNeedsNoSearch) {
  std::string edges = R"([1, 2, "blue"])";
  for (int v = 2; v <= 20'000; ++v) edges += format(R"(, [{}, {}, "red"])", v, v + 1);
  const Position position = interpreter.position("hackenbush([" + edges + "])");
  EXPECT_EQ(value(context, position), algebra.number({1, 19'999}));
  EXPECT_EQ(decide(context, position, {.moves = 1}).moves.at(0).text,
            "cut the blue edge from 1 to 2");
}

TEST_F(PartizanRules, CutcakeValuesFollowFromTheMoves) {
  for (int rows = 1; rows <= 17; ++rows) {
    for (int columns = 1; columns <= 17; ++columns) {
      const Position cake = interpreter.position(format("cutcake({}, {})", rows, columns));
      ASSERT_EQ(value(context, cake), plain_value(cake)) << cake.expression();
      expect_best_move_first(cake);
    }
  }
  conformance.check("cutcake(2, 4) + cutcake(3, 1)");
  const Position huge =
      interpreter.position("cutcake(1000000000000000000000, 9000000000000000000000)");
  EXPECT_EQ(decide(context, huge, {.moves = 1}).moves.size(), 1);
}

TEST_F(PartizanRules, ColouringOnGraphs) {
  for (const char* game : {"col", "snort"}) {
    EXPECT_EQ(
        eval(format(R"({}([[1,2],[2,"c"],[4,5],[5,6],[1,4],[2,5],["c",6]], [1], [6]))", game)),
        eval(format(R"({}("x..|..o"))", game)));
    for (int i = 0; i < 30; ++i) {
      const std::string call = format("{}({})", game, random_edges(random.between(0, 7), false, 0));
      const Position position = interpreter.position(call);
      ASSERT_EQ(value(context, position), plain_value(position)) << call;
      for (const Position& next : options(context, position, Player::left)) {
        const std::string parts = next.reduced().expression();
        ASSERT_EQ(value(context, interpreter.position(parts)), plain_value(next)) << parts;
      }
      if (i % 5 == 0) conformance.check(call);
    }
  }
  EXPECT_THROW(eval("snort([[1, 2]], [1], [1])"), InputError);
  EXPECT_THROW(eval("snort([[1, 2]], [3], [])"), InputError);
}

}  // namespace
}  // namespace grundy::testing
