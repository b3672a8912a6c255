#include <gtest/gtest.h>

#include <grundy/algebra/notation.hpp>
#include <grundy/games/board/amazons.hpp>
#include <grundy/games/board/colouring.hpp>
#include <grundy/games/board/domineering.hpp>
#include <grundy/games/board/nogo.hpp>
#include <grundy/games/strip/toads_and_frogs.hpp>
#include <grundy/solve/value_solver.hpp>
#include <grundy/solve/value_sum.hpp>

#include "support/language.hpp"
#include "support/random.hpp"

namespace grundy::testing {
namespace {

// The language uses the lazy solver for these games. Compares it, and the guarantees that it relies
// on, with solving every position.
template <class R, class... Parameters>
void check(int rows, int columns, std::string_view letters, unsigned threads, int boards,
           const Parameters&... parameters) {
  Interpreter interpreter({.threads = threads});
  Context& context = interpreter.context();
  Algebra& algebra = algebra_of(context);
  Diagram diagram = Diagram::empty(rows, columns);
  const R rules(diagram, parameters...);
  ValueSolver<R> exhaustive(rules, context);
  Random random(6);
  for (int i = 0; i < boards; ++i) {
    for (char& cell : diagram.cells) cell = letters[random.word() % letters.size()];
    const auto state = rules.start(diagram);
    const std::string call = rules.expression(state);
    const Game expected = exhaustive.value(state);
    ASSERT_EQ(value(context, interpreter.position(call)), expected) << call;
    if constexpr (HasGuarantee<R>) {
      EXPECT_TRUE(
          algebra.less_equal(algebra.integer(rules.guarantee(state, Player::left)), expected))
          << call;
      EXPECT_TRUE(
          algebra.less_equal(expected, algebra.integer(-rules.guarantee(state, Player::right))))
          << call;
    }
  }
}

TEST(LazyValueSolver, AgreesWithSolvingEveryPosition) {
  check<Domineering<Word>>(5, 5, ".......#", 1, 30);
  check<Amazons<Word>>(3, 4, "........xo##", 1, 10);
  check<NoGo<Word>>(2, 5, "......#", 1, 10);
  check<ToadsAndFrogs<Word>>(1, 14, "ttttffff.....#", 1, 60);
  for (const auto game : {ColouringGame::col, ColouringGame::snort}) {
    check<Colouring<Word>>(4, 4, "..............lr#x", 1, 15, game, nullptr);
  }
}

TEST(LazyValueSolver, ThreadsDoNotChangeTheAnswer) {
  check<Domineering<Word>>(4, 7, "...................#", 3, 3);
  Interpreter shared({.threads = 2});
  EXPECT_EQ(show(shared.context(), shared.evaluate("domineering(4, 8)")),
            eval("domineering(4, 8)"));
}

TEST(LazyValueSolver, KnownValues) {
  EXPECT_EQ(eval("domineering(5, 6)"), "-3/2");
  EXPECT_EQ(eval("domineering(3, 10)"), "{0|-5/2||-11/4|-5|||-21/4}");
  EXPECT_EQ(eval("toads_and_frogs(\"" + std::string(100, 't') + std::string(200, '.') + "\")"),
            "20000");
}

}  // namespace
}  // namespace grundy::testing
