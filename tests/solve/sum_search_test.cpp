#include <algorithm>
#include <map>
#include <set>

#include <gtest/gtest.h>

#include <grundy/games/graph/digraph.hpp>
#include <grundy/language/lua/rule_file.hpp>
#include <grundy/solve/part.hpp>
#include <grundy/solve/questions.hpp>

#include "support/conformance.hpp"
#include "support/language.hpp"
#include "support/random.hpp"

namespace grundy::testing {
namespace {

// Lists every reachable sum, then labels them from the definitions, a distance at a time.
class PlainRetrograde {
 public:
  PlainRetrograde(Context& context, const Position& start, Player mover, Play play) {
    number(start, mover);
    for (std::size_t i = 0; i < nodes_.size(); ++i) {
      const auto [position, player] = turns_[i];
      std::optional<Result> ending;
      for (const auto& part : position.parts()) {
        if (const auto own = part->ending(context, player)) {
          disagrees |= ending && ending != own;
          ending = own;
        }
      }
      for (const Position& option : options(context, position, player)) {
        const std::size_t next = number(option, opponent(player));
        nodes_[i].options.push_back(next);
      }
      if (nodes_[i].options.empty())
        nodes_[i].result = ending.value_or(win_if(play == Play::misere));
    }
    for (int distance = 1; label(distance);) ++distance;
  }

  Result result(const Position& position, Player mover) {
    return nodes_[number(position, mover)].result;
  }
  int distance() const { return nodes_[0].distance; }

  bool disagrees = false;

 private:
  struct Node {
    std::vector<std::size_t> options = {};
    Result result = Result::draw;
    int distance = 0;
  };

  std::size_t number(const Position& position, Player mover) {
    std::multiset<std::string> parts;
    const Position reduced = position.reduced();
    for (const auto& part : reduced.parts()) parts.insert(part->expression());
    const auto [entry, is_new] = numbers_.try_emplace({parts, mover}, nodes_.size());
    if (is_new) {
      nodes_.emplace_back();
      turns_.emplace_back(position, mover);
    }
    return entry->second;
  }

  bool label(int distance) {
    const std::vector<Node> before = nodes_;
    bool changed = false;
    for (Node& node : nodes_) {
      if (node.result != Result::draw || node.options.empty()) continue;
      for (const std::size_t i : node.options) {
        node.result = i == node.options[0] && node.distance == 0
                          ? -before[i].result
                          : std::max(node.result, -before[i].result);
        node.distance = distance;
      }
      if (node.result == Result::draw) node.distance = 0;
      changed |= node.result != Result::draw;
    }
    return changed;
  }

  std::map<std::pair<std::multiset<std::string>, Player>, std::size_t> numbers_;
  std::vector<std::pair<Position, Player>> turns_;
  std::vector<Node> nodes_;
};

// The winner takes the first move offered, each time from a fresh start, and must finish.
void expect_win_ends(Interpreter& interpreter, Position position, Player winner, Play play,
                     Random& random) {
  Context& context = interpreter.context();
  for (int turn = 0; turn < 200; ++turn) {
    context.drop_caches();
    const Verdict verdict = decide(context, position, {winner, play, 1});
    ASSERT_EQ(verdict.result, Result::win);
    if (verdict.moves.empty()) return;
    const std::vector<Position> replies = options(context, verdict.moves[0].to, opponent(winner));
    if (replies.empty()) return;
    position = replies[random.word() % replies.size()];
  }
  FAIL() << "the winning moves go round a cycle";
}

void check(Interpreter& interpreter, const std::string& expression, Random& random) {
  SCOPED_TRACE(expression);
  Context& context = interpreter.context();
  const Position position = interpreter.position(expression);
  const Player mover = both_players[random.between(0, 1)];
  for (const Play play : {Play::normal, Play::misere}) {
    PlainRetrograde plain(context, position, mover, play);
    if (plain.disagrees) continue;
    const Result result = plain.result(position, mover);
    ASSERT_EQ(decide(context, position, {mover, play}).result, result);
    std::multiset<std::string> wanted;
    for (const Position& option : options(context, position, mover)) {
      if (result != Result::loss && plain.result(option, opponent(mover)) == -result)
        wanted.insert(option.expression());
    }
    const Verdict verdict = decide(context, position, {mover, play, all_moves});
    std::multiset<std::string> given;
    for (const Move& move : verdict.moves) given.insert(move.to.expression());
    ASSERT_EQ(verdict.result, result);
    ASSERT_EQ(given, wanted);
    if (verdict.distance) {
      ASSERT_EQ(*verdict.distance, plain.distance());
    }
    if (play == Play::normal && result != Result::draw) {
      ASSERT_EQ(remoteness(context, position, mover), plain.distance());
    }
    if (result == Result::win) expect_win_ends(interpreter, position, mover, play, random);
  }
}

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
    check(interpreter, expression, random);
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
      check(interpreter, expression, random);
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
