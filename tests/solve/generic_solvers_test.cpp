// Rulesets with no hooks, which the generic solvers must answer for.
#include <gtest/gtest.h>

#include <grundy/solve/questions.hpp>
#include <grundy/solve/ruleset_part.hpp>

#include "support/conformance.hpp"

namespace grundy::testing {
namespace {

// Knock down one pin or two neighbours.
struct Pins {
  using State = int;
  using Move = std::pair<int, int>;

  static void moves(int pins, auto&& visit) {
    for (int down = 1; down <= 2; ++down) {
      for (int left = 0; 2 * left <= pins - down; ++left) visit(Move(left, pins - down - left));
    }
  }
  static Parts<int> play(int /*pins*/, Move rows) { return {rows.first, rows.second}; }
  static std::string expression(int pins) { return format("pins({})", pins); }
};

// Take one or two stones, and score the square of what is left, modulo 7.
struct Squares {
  using State = int;

  static void moves(int stones, auto&& visit) {
    for (int take = 1; take <= std::min(stones, 2); ++take) visit(stones - take);
  }
  static std::int64_t points(int /*stones*/, int left) { return std::int64_t{left} * left % 7; }
  static std::string expression(int stones) { return format("squares({})", stones); }
};

struct Countdown {
  using State = int;

  static void moves(int n, auto&& visit) {
    if (n > 0) visit(n - 1);
  }
  static std::string expression(int n) { return format("countdown({})", n); }
};

template <class R>
void define(Interpreter& interpreter, std::string_view name) {
  interpreter.catalogue().define(name, "", "", {1}, [](const Call& call) -> Value {
    return make_position(R{}, static_cast<int>(call.word(0, 0)));
  });
}

TEST(GenericSolvers, AgreeWithPlainSearch) {
  Conformance plain;
  define<Pins>(plain.interpreter(), "pins");
  define<Squares>(plain.interpreter(), "squares");
  for (int n = 0; n <= 7; ++n) {
    plain.check(format("pins({})", n));
    plain.check(format("pins({}) + nim(2)", n), Play::misere);
    plain.check(format("squares({})", 5 * n));
  }
}

TEST(GenericSolvers, DoNotRecurse) {
  Context context;
  EXPECT_EQ(nim_value(context, make_position(Countdown{}, 500'001)), 1);
  EXPECT_EQ(score(context, make_position(Squares{}, 200'000)),
            score(context, make_position(Squares{}, 200'000 - 1400)));
}

TEST(GenericSolvers, StopAtTheLimits) {
  Context context({.timeout = 0.01});
  EXPECT_THROW(nim_value(context, make_position(Pins{}, 10'000'000)), LimitError);
  context.limits().start();
  EXPECT_EQ(nim_value(context, make_position(Pins{}, 5)), 4);
}

}  // namespace
}  // namespace grundy::testing
