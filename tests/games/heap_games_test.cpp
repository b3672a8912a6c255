#include <map>
#include <set>

#include <gtest/gtest.h>

#include <grundy/games/heap/take_and_break.hpp>
#include <grundy/games/list_text.hpp>
#include <grundy/heaps/heap_solver.hpp>
#include <grundy/heaps/subtraction_solver.hpp>
#include <grundy/solve/part.hpp>
#include <grundy/solve/questions.hpp>

#include "support/conformance.hpp"
#include "support/language.hpp"
#include "support/random.hpp"

namespace grundy::testing {
namespace {

Move winning_move(const std::string& expression) {
  Interpreter interpreter;
  return decide(interpreter.context(), interpreter.position(expression), {.moves = 1}).moves.at(0);
}

TEST(HeapGames, AgreeWithSearch) {
  Random random(1);
  Conformance conformance;
  for (int heap = 0; heap <= 8; ++heap) {
    for (const char* game : {"kayles", "dawsons_kayles", "grundys_game", "lasker"}) {
      conformance.check(format("{}({})", game, heap));
    }
  }
  for (int trial = 0; trial < 60; ++trial) {
    const std::string code = format("{}.{:03X}", 4 * random.one_in(4), random.between(0, 4095));
    conformance.check(format("octal(\"{}\", {})", code, random.between(0, 8)));
    conformance.check(format("subtraction([{}], {})",
                             list_text(random.list(random.between(0, 4), 1, 9)),
                             random.between(0, 25)));
  }
  conformance.check("kayles(4) + lasker(3) + subtraction([2, 3], 4)");
  conformance.check("kayles(5) + grundys_game(5)", Play::misere);
}

TEST(HeapGames, ChooseLegalMoves) {
  EXPECT_EQ(winning_move("subtraction([2, 3], 4)").text, "take 3");
}

TEST(HeapGames, AnswerForHugeHeapsWithAMove) {
  const Integer huge = pow(Integer(10), 40);
  EXPECT_EQ(eval(format("kayles({})", 12 * huge + 70)), "*2");
  EXPECT_EQ(eval("kayles(70)"), "*6");
  for (const char* opening :
       {"kayles(", "dawsons_kayles(", "lasker(", "octal(\"0.156\", ", "subtraction([2, 5, 7], ",
        "subtraction([1, 1000000000000], ", "subtraction([1000000000, 1000000001, 1700000003], "}) {
    for (int i = 0; i < 12; ++i) {
      const std::string sum = format("{}{}) + nim({})", opening, huge + i, i % 3);
      if (eval(sum) == "0") continue;
      EXPECT_EQ(eval(winning_move(sum).to.expression()), "0") << sum;
    }
  }
}

TEST(HeapGames, ConstructMovesWhereValuesGrow) {
  Random random(3);
  for (const char* code : {"0.3F", "0.8", "0.9C", "0.338", "0.FF"}) {
    Context context;
    const HeapRules rules = HeapRules::from_code(code);
    HeapSolver solver(rules);
    const auto value = [&](const Integer& heap) {
      return solver.nim_value(heap, context.limits());
    };
    const auto value_after = [&](const HeapMove& move) {
      Integer sum = 0;
      for (const Integer& part : move.parts) sum ^= value(part);
      return sum;
    };
    for (int trial = 0; trial < 20; ++trial) {
      const Integer heap = Integer(random.word()) << 20 | random.word();
      const Integer target = trial % 2 == 0 ? value(heap) - 1 - trial : random.word() >> 3 * trial;
      const auto moves = take_moves(context, 1, [&](MoveVisitor visit) {
        octal(code, heap).parts()[0]->moves_to_value(context, target, visit);
      });
      ASSERT_EQ(nim_value(context, moves.at(0).to), target) << code << ' ' << heap;
    }
    // Just past the computed values, the moves can still be listed.
    const Integer heap = solver.sequence().size() + 5;
    std::map<Integer, int> counts;
    for_each_heap_move(rules, heap, [&](const HeapMove& move) { ++counts[value_after(move)]; });
    for (Integer target = 0; target < value(heap) + 9; ++target) {
      solver.moves_to_value(heap, target, context.limits(),
                            [&](const HeapMove& move) { --counts[value_after(move)]; });
      ASSERT_EQ(counts[target], 0) << code << " to " << target;
    }
  }
}

// Covers the formula for two amounts, common factors, runs, and periods.
TEST(HeapGames, SubtractionIsThePlainMex) {
  Random random(2);
  for (int trial = 0; trial < 60; ++trial) {
    const int least = random.one_in(2) ? 1 : 256, factor = random.one_in(4) ? 3 : 1;
    std::set<int> amounts;
    for (const int amount : random.list(random.between(1, 4), least, 3 * least + 20))
      amounts.insert(factor * amount);
    std::vector<int> plain(40'000);
    for (int heap = 0; heap < std::ssize(plain); ++heap) {
      unsigned options = 0;
      for (const int amount : amounts) options |= amount <= heap ? 1U << plain[heap - amount] : 0;
      plain[heap] = std::countr_one(options);
    }
    Context context;
    const std::vector<Integer> integers(amounts.begin(), amounts.end());
    for (const int heap : random.list(200, 0, 39'999)) {
      ASSERT_EQ(subtraction_value(context, integers, heap), plain[heap])
          << list_text(amounts) << ": " << heap;
    }
  }
}

TEST(HeapGames, RefuseBadInput) {
  for (const char* source : {R"(octal("77", 1))", R"(octal("0.7G", 1))", R"(octal("", 1))",
                             R"(octal("1.7", 1))", "kayles(-1)", "subtraction([0], 1)"}) {
    EXPECT_THROW(eval(source), InputError) << source;
  }
}

}  // namespace
}  // namespace grundy::testing
