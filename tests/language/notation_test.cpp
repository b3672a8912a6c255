#include <gtest/gtest.h>

#include <grundy/algebra/notation.hpp>
#include <grundy/algebra/operators.hpp>
#include <grundy/algebra/thermograph.hpp>
#include <grundy/solve/solution.hpp>
#include <grundy/solve/value_sum.hpp>

#include "support/conformance.hpp"
#include "support/language.hpp"
#include "support/plain_game.hpp"

namespace grundy::testing {
namespace {

TEST(Notation, PrintsWhatItReads) {
  for (const char* text : {"-3/4",
                           "*",
                           "*5",
                           "^",
                           "^^*",
                           "v3*2",
                           "1/2^*",
                           "2*3",
                           "{1|0,*}",
                           "{3||2|1}",
                           "+-1",
                           "+-{1,{2|0}}",
                           "+-{3|2}",
                           "+-(1*)",
                           "Tiny(2)",
                           "-2Miny(1)",
                           "^<2>",
                           "v[3]*",
                           "-1^",
                           "1*4096",
                           "*123456789012345678901234567890",
                           "^99999999999999999999*",
                           "{4||3|2|||1}",
                           "1/340282366920938463463374607431768211456",
                           "^[800]"}) {
    EXPECT_EQ(eval(text), text);
  }
}

TEST(Notation, KnownAnswers) {
  const std::pair<const char*, const char*> rows[] = {
      {"2+-1", "{3|1}"},
      {"2 + -1", "1"},
      {"-(1^)", "-1v"},
      {"3-1^", "2v"},
      {"VV + tiny(0)", "v"},
      {"Tiny(1)*2 - Tiny(1)", "*2"},
      {"^1000000 + +-1 + v1000000", "+-1"},
      {"3/6", "1/2"},
      {"{6/8|7/8}", "13/16"},
      {"2 + *3", "2*3"},
      {"nim(3, 5) == *6", "true"},
      {"v<0", "true"},
      {"{nim(1), nim(2) | 1}", "0"},
      {"right_stop({5|{1|0},{3|-9}})", "1"},
      {"cool({1|-1}, 1)", "*"},
      {"cool(1/2, -1/2)", "1/2*"},
      {"heat(^, 1)", "{1||0|-2}"},
      {"overheat(1/2, 1*, 1)", "{1|*}"},
      {"norton_product(1/2, ^)", "{^^*|v*}"},
      {"ordinal_sum(*, 1)", "^*"},
      {"temperature(3)", "-1"},
      {"temperature(3/8)", "-1/8"},
      {"thermograph({2|1||-1})", "[[[0, 1], [1/2, 1], [5/4, 1/4]], [[0, -1], [5/4, 1/4]]]"},
      {"atomic_weight({^3|v3})", "+-1"},
      {"atomic_weight(Tiny(2) + ^)", "1"},
      {"right_incentives(^)", "[^*]"},
      {"compare({1|-1}, 1)", "<>"},
      {"misere_outcome({*2|*2})", "P"},
      {"misere_outcome(value({*2|*2}))", "N"},
  };
  for (const auto& [source, expected] : rows) {
    EXPECT_EQ(eval(source), expected) << source;
  }
}

TEST(Notation, ErrorsSayWhereAndWhy) {
  const std::array<const char*, 3> rows[] = {
      {"1 + 1/0", "denominator", "column 5"}, {"1/3", "power of 2", "column 1"},
      {"{1|0} x", "found 'x'", "column 7"},   {"{1|0|-1}", "which bars", "column 5"},
      {"{1,2}", "need a |", "column 1"},      {"{1|\"a\"}", "expected a game", "column 4"},
      {"2 * 3", "not a product", "column 3"}, {"atomic_weight({1|0})", "infinitesimal", "column 1"},
      {"cool(*, *)", "a number", "column 9"}, {"v2 = 1", "cannot be a variable", "v2"},
  };
  for (const auto& [source, reason, place] : rows) {
    const std::string message = error_of(source);
    EXPECT_NE(message.find(reason), std::string::npos) << message;
    EXPECT_NE(message.find(place), std::string::npos) << message;
  }
}

TEST(Notation, RefusesWhatIsTooDeep) {
  EXPECT_THROW(eval(std::string(100'000, '{')), LimitError);
  EXPECT_THROW(eval("^1000000 + +-1"), LimitError);
  std::string bars = "{0";
  for (int count = 1; count < 1200; ++count) bars += std::string(count, '|') + '0';
  EXPECT_THROW(eval(bars + '}'), LimitError);
}

TEST(Notation, EveryValueReadsBack) {
  Interpreter interpreter;
  Algebra& algebra = algebra_of(interpreter.context());
  Random random(1);
  for (int i = 0; i < 3000; ++i) {
    Game g = random_game(algebra, random, random.between(1, 4), random.one_in(2));
    if (random.one_in(4)) g = algebra.from_options(Games{g}, Games{algebra.negate(g)});
    if (random.one_in(6)) g = tiny(algebra, g);
    if (random.one_in(4)) g = algebra.add(g, random_game(algebra, random, 0));
    const std::string text = to_string(algebra, g);
    ASSERT_EQ(value(interpreter.context(), interpreter.position(text)), g) << text;
  }
}

TEST(ValueSums, AgreeWithPlainSearch) {
  Conformance conformance;
  Context& context = conformance.interpreter().context();
  Algebra& algebra = algebra_of(context);
  Random random(2);
  const auto any = [&] {
    return to_string(algebra, random_game(algebra, random, 1, random.one_in(2)));
  };
  for (int i = 0; i < 100; ++i) {
    const std::string first = any();
    const std::string sum = format("{} - ({}) + nim({})", first, any(), random.between(0, 3));
    conformance.check(sum, i % 4 == 0 ? Play::misere : Play::normal);
    const Position position = conformance.interpreter().position(sum);
    const Thermograph graph = thermograph(algebra, value(context, position));
    EXPECT_EQ(temperature(context, position), graph.temperature) << sum;
    EXPECT_EQ(mean(context, position), graph.mean) << sum;
  }
}

TEST(ValueSums, FindMovesInHugeHeaps) {
  Interpreter interpreter;
  const Position position = interpreter.position("nim(1000000000000000000000000) + *7 + 1 + -1");
  const Solution solution = solve(interpreter.context(), position, {Player::left, {}, all_moves});
  ASSERT_EQ(solution.starts[0].moves.size(), 1);
  EXPECT_EQ(show(interpreter.context(), solution.starts[0].moves[0].to), "0");
}

}  // namespace
}  // namespace grundy::testing
