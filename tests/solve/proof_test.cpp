// The win/loss search, the nim value search and every game's hooks, against plain search and
// against canonical forms that are computed from the moves alone.
#include <string>
#include <vector>

#include <gtest/gtest.h>

#include <grundy/algebra/algebra.hpp>
#include <grundy/games/board/hooks/domineering.hpp>
#include <grundy/solve/part.hpp>
#include <grundy/solve/proof/ruleset_space.hpp>
#include <grundy/solve/proof/win_loss_search.hpp>
#include <grundy/solve/questions.hpp>
#include <grundy/solve/solution.hpp>
#include <grundy/solve/value_solver.hpp>
#include <grundy/solve/value_sum.hpp>

#include "support/conformance.hpp"
#include "support/language.hpp"
#include "support/random.hpp"

namespace grundy::testing {
namespace {

struct BoardGame {
  std::string name;
  std::string letters;  // drawn evenly
  int small;            // cells of a board that plain search can do
  int medium;           // and of one whose canonical form is quick
};

const std::vector<BoardGame>& board_games() {
  static const std::vector<BoardGame> games = {
      {"domineering", "......#", 15, 20}, {"clobber", "xxxooo.", 11, 12},
      {"nogo", "......xo#", 8, 10},       {"amazons", "......xo#", 7, 8},
      {"konane", "xxoo...", 15, 20},
  };
  return games;
}

std::string random_board(Random& random, const BoardGame& game, int cells) {
  while (true) {
    const int rows = random.between(1, cells > 12 ? 5 : 3);
    std::string board;
    for (int row = 0; row < rows; ++row) {
      if (row > 0) board += '|';
      for (int column = 0; column < std::max(1, cells / rows); ++column) {
        board += game.letters[random.between(0, game.letters.size() - 1)];
      }
    }
    const std::string call = game.name + '(' + quote(board) + ')';
    try {
      Interpreter().position(call);
      return call;
    } catch (const InputError&) {  // a NoGo group with no liberty
      continue;
    }
  }
}

const BoardGame& random_game(Random& random) {
  return board_games()[random.between(0, board_games().size() - 1)];
}

std::string random_value(Random& random) {
  static const std::vector<std::string> values = {"0",      "1",     "(-2)",    "1/2",   "(-3/4)",
                                                  "*",      "*3",    "^",       "v*",    "^^",
                                                  "{1|-1}", "{3|0}", "Tiny(1)", "{0|^*}"};
  return values[random.between(0, values.size() - 1)];
}

TEST(Proof, EveryBoardGameAgreesWithPlainSearch) {
  Random random(1);
  for (const BoardGame& game : board_games()) {
    Conformance conformance;
    for (int i = 0; i < 12; ++i) {
      const std::string board = random_board(random, game, game.small);
      conformance.check(board);
      conformance.check("impartial(" + board + ')');
    }
  }
}

TEST(Proof, SumsOfUnlikeGamesAgreeWithPlainSearch) {
  Random random(2);
  Conformance conformance;
  const auto board = [&] {
    const BoardGame& game = random_game(random);
    return random_board(random, game, game.small / 3 + 1);
  };
  for (int i = 0; i < 12; ++i) {
    const std::string twin = board();
    conformance.check(board() + " - " + board() + " + " + random_value(random));
    conformance.check(format("{0} + kayles(2) - {0}", twin));
    conformance.check("impartial(" + board() + " + " + twin + ") + nim(2)");
  }
}

TEST(Proof, AnyGameHasAnImpartialForm) {
  Conformance conformance;
  for (const char* game : {R"(toads_and_frogs("tt..ff"))", "snort(2, 3)", "col(2, 3)",
                           "cutcake(3, 3)", "{2|-1,*}", "-domineering(2, 5)", "3/8", "nim(2, 3)"}) {
    conformance.check("impartial(" + std::string(game) + ')');
  }
  EXPECT_EQ(eval("nim_value(impartial(5001))"), "1");  // too deep for the search
  EXPECT_EQ(eval("options(cram(1, 3))"), R"([cram("##."), cram(".##")])");
  EXPECT_THROW(eval("impartial(take_ends([1]))"), InputError);
  EXPECT_THROW(eval("impartial(digraph([[1, 2], [2, 1]], 1))"), InputError);
}

// These sums are too large for plain search, and the search is called directly so that it cannot
// leave them to canonical forms.
TEST(Proof, LargerSumsAgreeWithCanonicalForms) {
  Random random(3);
  Interpreter interpreter;
  Context& context = interpreter.context();
  Algebra& algebra = algebra_of(context);
  proof::WinLossSearch search(context);
  for (int i = 0; i < 100; ++i) {
    const BoardGame& game = board_games()[i % board_games().size()];
    std::string text = random_board(random, game, game.medium);
    if (random.one_in(2))
      text += " + " + random_board(random, random.one_in(2) ? game : random_game(random), 6);
    const Position boards = interpreter.position(text);
    const Game worth = value(context, boards);
    // Most sums are one-sided, so the extra term brings this one near to 0.
    const Game near = algebra.negate({worth.offset, {}});
    const Game other = value(context, interpreter.position(random_value(random)));
    for (const Game extra : {Game{}, near, algebra.add(near, other), algebra.negate(worth)}) {
      proof::Summands summands = {{}, {extra}};
      for (const auto& part : boards.parts()) summands.states.push_back(part->place(context));
      for (const Player mover : both_players) {
        ASSERT_EQ(search.wins(summands, mover), algebra.wins(algebra.add(worth, extra), mover))
            << text << ", " << name(mover) << " first";
      }
    }
  }
}

TEST(Proof, GamesWithNoHooksAgreeWithCanonicalForms) {
  for (const char* text :
       {"snort(3, 4)", "col(3, 4)", R"(toads_and_frogs("ttttt....ffff"))",
        "snort(2, 6) - snort(3, 3) + *", R"(domineering(4, 4) + snort(3, 4) - 1)"}) {
    Interpreter interpreter;
    Context& context = interpreter.context();
    const Position position = interpreter.position(text);
    const Outcome searched = outcome(context, position);
    EXPECT_EQ(searched, algebra_of(context).outcome(value(context, position))) << text;
  }
}

// The moves of Domineering, and none of its hooks but split().
struct BareDomineering {
  using State = Planes<Word, 1>;

  template <class Visit>
  void moves(const State& state, Player player, Visit&& visit) const {
    rules.moves(state, player, [&](Step step) { visit(rules.play(state, step)); });
  }
  template <class Visit>
  void split(const State& state, Visit&& visit) const {
    rules.split(state, visit);
  }

  Domineering<Word> rules;
};

TEST(Proof, DomineeringBoundsHoldOnEveryInstructionSet) {
  Context context;
  Algebra& algebra = algebra_of(context);
  Random random(4);
  for (const auto& size : {std::pair(4, 5), {5, 4}, {2, 11}, {7, 7}, {8, 8}, {1, 20}, {12, 3}}) {
    const Diagram diagram = Diagram::empty(size.first, size.second);
    const BareDomineering bare{Domineering<Word>(diagram)};
    ValueSolver<BareDomineering> solver(bare, context);
    const SearchedDomineering<Word> rules(diagram);
    proof::RulesetSpace<SearchedDomineering<Word>> portable(rules, Isa::portable);
    proof::RulesetSpace<SearchedDomineering<Word>> best(rules);
    for (int i = 0; i < 200; ++i) {
      auto state = rules.start(diagram);
      const auto largest_piece = [&] {
        int largest = 0;
        rules.split(state,
                    [&](const auto& piece) { largest = std::max(largest, rules.size(piece)); });
        return largest;
      };
      do {
        state[0] &=
            ~(Word{random.one_in(2) ? 1U : 3U} << random.between(0, diagram.cells.size() - 1));
      } while (largest_piece() > 16 || random.one_in(2));
      const Game worth = solver.value(state);
      for (const Player player : both_players) {
        const auto less = [&](int n) {
          return algebra.subtract(worth, algebra.integer(player == Player::left ? n : -n));
        };
        for (auto* space : {&portable, &best}) {
          const int held = space->appraise(proof::pack(state))[static_cast<int>(player)].held;
          ASSERT_TRUE(algebra.at_least(player, less(held), {})) << rules.expression(state);
          ASSERT_TRUE(algebra.wins(less(space->threat(proof::pack(state), player)), player))
              << rules.expression(state);
        }
      }
    }
  }
}

TEST(Proof, KnownResults) {
  EXPECT_EQ(
      eval("[outcome(domineering(2, 13)), outcome(domineering(5, 5)), outcome(domineering(6, 7))]"),
      "[P, P, L]");
  EXPECT_EQ(eval("outcome(cram(7, 9) + cram(3, 6) + cram(7, 9))"), "N");
  EXPECT_EQ(eval("[nim_value(cram(3, 6)), nim_value(cram(8, 3)), nim_value(cram(4, 7)), "
                 "nim_value(cram(5, 5))]"),
            "[4, 3, 3, 0]");
  EXPECT_EQ(eval("[nim_value(cram(10, 12)), outcome(cram(8, 9))]"), "[0, N]");  // by symmetry
  EXPECT_EQ(eval("outcome(domineering(9, 9) + domineering(9, 9) + 1/2)"), "L");
  EXPECT_EQ(eval("outcome(clobber(7, 7) + ^ - clobber(7, 7))"), "L");
}

TEST(Proof, BoardsOfTwoWordsAgreeWithBoardsOfOne) {
  Random random(5);
  for (int i = 0; i < 20; ++i) {
    std::string narrow;
    std::string wide;
    for (int row = 0; row < 5; ++row) {
      std::string cells;
      for (int column = 0; column < 5; ++column) cells += random.one_in(8) ? '#' : '.';
      narrow += (row > 0 ? "|" : "") + cells;
      wide += (row > 0 ? "|" : "") + std::string(i, '#') + cells + std::string(20 - i, '#');
    }
    for (const std::string question : {"outcome(domineering(", "nim_value(cram("}) {
      EXPECT_EQ(eval(question + quote(wide) + "))"), eval(question + quote(narrow) + "))")) << wide;
    }
  }
}

TEST(Proof, PositionsBeyondTheSearchAreStillAnswered) {
  EXPECT_EQ(eval("outcome(domineering(4, 4) + 100000000000000000000)"), "L");
  EXPECT_EQ(eval("outcome(clobber(3, 4) + nim(1000000000000))"), "N");
  EXPECT_EQ(eval("outcome(cram(3, 6) + nim(1000000000000))"), "N");
}

TEST(Proof, AnswersDoNotDependOnThreads) {
  for (const char* text : {"domineering(7, 7)", "clobber(4, 5)", "nogo(1, 20)", "cram(3, 10)"}) {
    std::vector<std::string> answers;
    for (const unsigned threads : {1, 2, 3}) {
      Interpreter interpreter(Settings{.threads = threads});
      const Solution solution =
          solve(interpreter.context(), interpreter.position(text), {.moves = 1});
      std::string& answer = answers.emplace_back(solution.outcome + solution.method);
      for (const auto& start : solution.starts) {
        for (const Move& move : start.moves) answer += move.text;
      }
      EXPECT_EQ(answer, answers[0]);
    }
    EXPECT_NE(answers[0].find("search"), std::string::npos);
  }
}

TEST(Proof, ALongSearchStopsAndTheNextOneIsRight) {
  for (const char* text : {"outcome(domineering(11, 11))", "nim_value(cram(7, 9))"}) {
    Interpreter interpreter(Settings{.timeout = 0.1, .threads = 2});
    EXPECT_THROW(interpreter.evaluate(text), LimitError);
    EXPECT_EQ(show(interpreter.context(), interpreter.evaluate("outcome(domineering(2, 4))")), "R");
  }
}

}  // namespace
}  // namespace grundy::testing
