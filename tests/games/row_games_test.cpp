#include <map>

#include <gtest/gtest.h>

#include <grundy/games/board/connect4.hpp>
#include <grundy/games/board/diagram.hpp>
#include <grundy/games/board/mnk.hpp>
#include <grundy/solve/questions.hpp>

#include "support/conformance.hpp"
#include "support/language.hpp"
#include "support/random.hpp"

namespace grundy::testing {
namespace {

// Both games on a grid of letters, straight from the rules.
struct PlainRowGame {
  int rows;
  int columns;
  int k;
  bool gravity;
  std::string cells = std::string(rows * columns, '.');
  std::map<std::string, int> known = {};

  int empty() const { return static_cast<int>(std::ranges::count(cells, '.')); }
  char mover() const { return (rows * columns - empty()) % 2 == 0 ? 'x' : 'o'; }

  std::vector<int> legal() const {
    std::vector<int> moves;
    for (int cell = 0; cell < rows * columns; ++cell) {
      const bool supported = !gravity || cell < columns || cells[cell - columns] != '.';
      if (cells[cell] == '.' && supported) moves.push_back(cell);
    }
    return moves;
  }

  bool wins(int cell) const {
    const char stone = mover();
    const auto run = [&](int up, int right) {
      int length = 0;
      for (int y = cell / columns + up, x = cell % columns + right;
           y >= 0 && y < rows && x >= 0 && x < columns && cells[y * columns + x] == stone;
           y += up, x += right) {
        ++length;
      }
      return length;
    };
    return 1 + std::max({run(0, 1) + run(0, -1), run(1, 0) + run(-1, 0), run(1, 1) + run(-1, -1),
                         run(1, -1) + run(-1, 1)}) >=
           k;
  }

  int score() {
    if (const auto found = known.find(cells); found != known.end()) return found->second;
    int best = empty() == 0 ? 0 : -1000;
    for (const int cell : legal()) {
      if (wins(cell)) return (empty() + 1) / 2;
    }
    for (const int cell : legal()) {
      cells[cell] = mover();
      best = std::max(best, -score());
      cells[cell] = '.';
    }
    return known[cells] = best;
  }

  // Plays at random, but wins nothing and prefers cells that nobody wins on, until `left` cells are
  // left or it is stuck. Returns the columns played.
  std::vector<std::int64_t> fill(Random& random, int left) {
    std::vector<std::int64_t> played;
    for (auto moves = legal(); empty() > left; moves = legal()) {
      std::erase_if(moves, [&](int cell) { return wins(cell); });
      if (moves.empty()) break;
      const int cell = moves[random.word() % moves.size()];
      cells[cell] = mover();
      played.push_back(cell % columns + 1);
    }
    return played;
  }

  // Whether neither player can win at once, so that a solver has something to do.
  bool is_quiet() {
    const auto moves = legal();
    return std::ranges::none_of(moves, [&](int cell) { return wins(cell); });
  }
};

TEST(Connect4, AgreesWithPlainSearchOnEveryPath) {
  Random random(1);
  const std::pair<int, int> sizes[] = {{7, 6}, {4, 4}, {5, 4}, {4, 5}, {5, 5},  {6, 4},  {4, 7},
                                       {9, 3}, {1, 9}, {9, 1}, {8, 7}, {3, 21}, {2, 60}, {70, 1}};
  Context context;
  for (const auto& [columns, rows] : sizes) {
    for (int checked = 0, tries = 0; checked < 25 && tries < 400; ++tries) {
      PlainRowGame plain{rows, columns, 4, true};
      const auto played = plain.fill(random, random.between(6, columns > 8 ? 8 : 13));
      if (plain.empty() > 13 || (!plain.is_quiet() && !random.one_in(10))) continue;
      ++checked;
      for (const Isa isa : supported_isas()) {
        const Position position = connect4(played, columns, rows, isa);
        ASSERT_EQ(score(context, position), plain.score()) << position.expression() << name(isa);
      }
    }
  }
}

TEST(Mnk, AgreesWithPlainSearch) {
  Random random(2);
  Context context;
  for (int round = 0; round < 200; ++round) {
    PlainRowGame plain{random.between(1, 5), random.between(2, 5), random.between(1, 5), false};
    if (round % 20 == 0) plain = {8, 12, 7, false};
    plain.fill(random, random.between(3, 8));
    if (plain.empty() > 8) continue;
    const Position position = mnk({plain.rows, plain.columns, plain.cells}, plain.k);
    ASSERT_EQ(score(context, position), plain.score()) << position.expression();
  }
}

TEST(RowGames, GiveBestLinesAndAllWinningMoves) {
  Conformance plain;
  for (const char* game : {R"(mnk("x..|.o.|...", 3))", R"(mnk("xo.|...|...", 3))", "mnk(2, 3, 2)",
                           R"(connect4("12211344", 4, 4))", R"(connect4("223355", 5, 2))",
                           "connect4([1, 3, 5, 7, 9], 10, 1)"}) {
    plain.check(game);
  }
}

TEST(RowGames, KnowTheClassicResults) {
  EXPECT_EQ(eval("outcome(mnk(3, 3, 3))"), "D");
  EXPECT_EQ(eval("outcome(mnk(3, 4, 3))"), "N");
  EXPECT_EQ(eval("outcome(mnk(4, 4, 4))"), "D");
  EXPECT_EQ(eval(R"(outcome(connect4("", 6, 4)))"), "P");
  EXPECT_EQ(eval(R"(score(connect4("4455")))"), "18");
  EXPECT_EQ(eval(R"(score(connect4("1212121")))"), "-18");
  EXPECT_EQ(eval(R"(score(connect4("4455", 16, 8)))"), "61");
}

TEST(RowGames, ThreadsChangeNoAnswer) {
  Context alone;
  Context together({.threads = 3});
  for (const Position& position :
       {connect4({}, 6, 4), connect4({}, 5, 5), connect4({3, 3}, 6, 5)}) {
    EXPECT_EQ(score(together, position), score(alone, position));
  }
}

TEST(RowGames, RefuseWhatPlayCannotReach) {
  const std::pair<const char*, const char*> cases[] = {
      {R"(connect4("1111111"))", "move 7 is in column 1, which is full"},
      {R"(connect4("12121212"))", "move 8 comes after the game was won"},
      {R"(connect4("8"))", "the columns are 1 to 7"},
      {R"(connect4(4453))", "the columns played"},
      {R"(mnk("xx.|...", 3))", "not 2 to 0"},
      {R"(mnk("xx.|oo.", 2))", "play went on"},
  };
  for (const auto& [source, message] : cases) {
    EXPECT_NE(error_of(source).find(message), std::string::npos) << error_of(source);
  }
  EXPECT_THROW(eval(R"(connect4("", 13, 10))"), LimitError);
}

}  // namespace
}  // namespace grundy::testing
