#include "support/language.hpp"

#include <gtest/gtest.h>

namespace grundy::testing {
namespace {

TEST(Language, EvaluatesAndPrints) {
  const std::pair<const char*, const char*> cases[] = {
      {"1 - 2 - 3", "-4"},
      {"-(1 - 3) + 99999999999999999999", "100000000000000000001"},
      {"NIM(3, 5)", "*6"},
      {"nim([3, 5]) - nim(6)", "0"},
      {"nim(1, 2) == nim(3)", "true"},
      {"nim(1) < 0", "false"},
      {"nim(1) >= nim(1)", "true"},
      {"1 != 2", "true"},
      {R"(outcome(nim(1)) == "n")", "true"},
      {"outcome(nim()) == P", "true"},
      {"[1, [2]] == [1, [2]]", "true"},
      {R"(wins(nim(1), "Right"))", "true"},
  };
  for (const auto& [source, printed] : cases) EXPECT_EQ(eval(source), printed) << source;
}

TEST(Language, ListsReadBack) {
  for (const char* list :
       {"[]", "[[]]", "[[1, 2], [3, 4]]", "[[1, 2], [3]]", "[[1, 2], 3]", "[1, [2, 3]]",
        R"([["a", 1], ["b\"\\", true]])", "[[[1, 2]], [[3, 4]]]", "[1, nim(2), [nim(3) + nim(1)]]",
        "[-9223372036854775808, 9223372036854775807, 9223372036854775808]"}) {
    EXPECT_EQ(eval(list), list);
  }
}

TEST(Language, PointsAtErrors) {
  EXPECT_EQ(error_of("nim(3 4)"),
            "expected ',' or ')', but found '4' (column 7)\n  nim(3 4)\n        ^");
  const std::pair<const char*, const char*> cases[] = {
      {"", "expected a value, but the expression ends (column 1)"},
      {"nim(1) x", "but found 'x' (column 8)"},
      {"1 + withof(1, 2)", "did you mean wythoff? (column 5)"},
      {"wythoff(1)", "it is written wythoff(a, b) (column 1)"},
      {"wythoff(1, -2)", "argument 2 of wythoff must be at least 0, not -2 (column 12)"},
      {"staircase([1, \"a\"])", "item 2 is the string \"a\" (column 11)"},
      {"geography([[1, 2], [3]], 1)", "item 2 is the list [3]"},
      {"nim(n)", "no variable named n"},
      {"nim(1) + \"é\" + é", "found 'é' (column 16)"},
      {"nim(1) + [1]", "only numbers and games can be added"},
      {"\"abc", "no closing quote (column 1)"},
  };
  for (const auto& [source, message] : cases) {
    EXPECT_NE(error_of(source).find(message), std::string::npos) << error_of(source);
  }
}

TEST(Language, BoundsNesting) {
  const auto nested = [](std::size_t depth) {
    return std::string(depth, '(') + "1" + std::string(depth, ')');
  };
  EXPECT_EQ(eval(nested(900)), "1");
  EXPECT_THROW(eval(nested(1'000'000)), LimitError);

  Interpreter interpreter;
  interpreter.evaluate("a = 0");
  const auto deepen = [&] {
    for (int i = 0; i < 5000; ++i) interpreter.evaluate("a = [a, 1]");
  };
  EXPECT_THROW(deepen(), LimitError);
}

TEST(Catalogue, ExamplesEvaluate) {
  const Catalogue catalogue;
  for (const Section& section : catalogue.sections()) {
    for (const Entry& entry : section.entries) {
      EXPECT_EQ(catalogue.find(entry.name), &entry) << "the name is taken twice: " << entry.name;
      if (entry.example.empty()) continue;
      const bool is_game = section.holds == Section::Holds::games;
      EXPECT_NO_THROW(eval(format("{}({})", is_game ? "outcome" : "", entry.example)))
          << entry.name;
    }
  }
}

}  // namespace
}  // namespace grundy::testing
