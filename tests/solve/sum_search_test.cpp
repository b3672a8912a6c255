#include <algorithm>

#include <gtest/gtest.h>

#include <grundy/games/graph/digraph.hpp>
#include <grundy/language/lua/rule_file.hpp>
#include <grundy/solve/questions.hpp>

#include "support/conformance.hpp"
#include "support/language.hpp"
#include "support/plain_retrograde.hpp"
#include "support/random.hpp"

namespace grundy::testing {
namespace {

std::string random_arcs(Random& random, int vertices) {
  std::vector<std::string> arcs(random.between(0, 2 * vertices));
  for (std::string& arc : arcs) {
    const int from = random.between(1, vertices);
    arc = format("[{}, {}]", from,
                 random.between(1, random.one_in(3) ? vertices : std::max(1, from - 1)));
  }
  return "[" + join(arcs, ", ", std::identity()) + "]";
}

TEST(Digraph, AgreesWithPlainRetrogradeAnalysis) {
  Random random(1);
  Interpreter interpreter;
  for (int round = 0; round < 250; ++round) {
    const int vertices = random.between(1, 7);
    std::string expression = "digraph(" + random_arcs(random, vertices);
    for (const int token : random.list(random.between(0, 3), 1, vertices))
      expression += format(", {}", token);
    expression += ")";
    if (random.one_in(3)) expression += format(" + nim({})", random.between(0, 3));
    if (random.one_in(6)) expression += " + {1|*}";
    check_by_retrograde(interpreter, expression, random);
  }
}

TEST(Digraph, FindsAWinThatIsVeryLong) {
  constexpr Vertex length = 300'001;
  Graph graph{VertexLabels(length + 1)};
  for (Vertex v = 0; v < length; ++v) {
    graph.edges.push_back({v, v + 1});
    if (v % 2 == 0) graph.edges.push_back({v, 0});
  }
  Context context;
  const Verdict verdict = decide(context, digraph(std::move(graph), {0}), {.moves = 1});
  EXPECT_EQ(verdict.result, Result::win);
  EXPECT_EQ(verdict.distance, length);
  EXPECT_EQ(verdict.moves.at(0).text, "move from 0 to 1");
}

TEST(Digraph, HasANimValueOnlyWhereItIsFinite) {
  EXPECT_EQ(eval("nim_value(digraph([[1, 2], [2, 1], [2, 3]], 2))"), "1");
  EXPECT_NE(error_of("nim_value(digraph([[1, 1], [1, 2]], 1))").find("no finite nim value"),
            std::string::npos);
  EXPECT_EQ(eval("outcome(digraph([[1, 1], [1, 2]], 1) + nim(1000000000000000000))"), "D");
}

// A rule file over a few states, with any of cycles, sums and endings.
std::string random_rules(Random& random, int states, bool is_partizan) {
  const bool cycles = random.one_in(2);
  const bool splits = !cycles && random.one_in(2);
  const bool ends = !random.one_in(3);
  std::string source = is_partizan ? "partizan('g', function(move, player, n)\n"
                                   : "impartial('g', function(move, n)\n";
  for (int n = 0; n < states; ++n) {
    for (int count = n == 0 && !cycles ? 0 : random.between(0, 3); count > 0; --count) {
      const std::string_view side = !is_partizan       ? ""
                                    : random.one_in(2) ? " and player == 'left'"
                                                       : " and player == 'right'";
      const int to =
          random.between(0, cycles && random.one_in(3) ? states - 1 : std::max(0, n - 1));
      const std::string move = splits && random.one_in(2) ? format("move.sum({{{}}}, {{{}}})", to,
                                                                   random.between(0, n - 1 - to))
                                                          : format("move({})", to);
      source += format("if n == {}{} then {} end\n", n, side, move);
    }
    if (ends && random.one_in(5)) {
      source += format("if n == {} then return '{}' end\n", n,
                       random.one_in(5)   ? "draw"
                       : random.one_in(2) ? "win"
                                          : "loss");
    }
  }
  return source + "end)";
}

TEST(SumSearch, RuleFilesAgreeWithPlainRetrogradeAnalysis) {
  Random random(2);
  for (int round = 0; round < 250; ++round) {
    const int states = random.between(2, 7);
    const std::string source = random_rules(random, states, random.one_in(3));
    SCOPED_TRACE(source);
    Interpreter interpreter;
    load_rules(interpreter, source, "random.lua");
    for (int parts = 1; parts <= 3; ++parts) {
      std::string expression =
          join(random.list(parts, 0, states - 1), " + ", [](int n) { return format("g({})", n); });
      if (random.one_in(4)) expression += random.one_in(2) ? " + nim(2)" : " - g(1)";
      check_by_retrograde(interpreter, expression, random);
    }
  }
}

TEST(Misere, NimAndOtherSumsAgreeWithPlainSearch) {
  Random random(3);
  Conformance conformance;
  const std::vector<std::string> games = {
      "nim({})",    "nim(1, {})",     "*{}",
      "kayles({})", "wythoff(1, {})", "domineering(2, 2) + nim({})"};
  for (int round = 0; round < 120; ++round) {
    const std::string expression =
        join(random.list(random.between(1, 3), 0, round % 2 == 0 ? 2 : 5), " + ", [&](int game) {
          std::string text = games[game];
          return text.replace(text.find("{}"), 2, std::to_string(random.between(1, 3)));
        });
    conformance.check(expression, Play::misere);
  }
}

TEST(Misere, KnownOutcomes) {
  EXPECT_EQ(eval("misere_outcome(nim(2) + nim(2))"), "P");
  EXPECT_EQ(eval("misere_outcome(nim())"), "N");
  EXPECT_EQ(eval("misere_outcome(nim(1000000000000000000, 1) + nim(1000000000000000001))"), "P");
  EXPECT_EQ(eval("misere_outcome(kayles(8))"), "N");
  EXPECT_EQ(eval("misere_outcome(kayles(5) + kayles(5))"), "N");
  // Sibert and Conway: the only single rows that the mover loses.
  for (int n = 1; n <= 25; ++n) {
    EXPECT_EQ(eval(format("misere_outcome(kayles({}))", n)) == "P",
              n == 1 || n == 4 || n == 9 || n == 12 || n == 20)
        << n;
  }
}

}  // namespace
}  // namespace grundy::testing
