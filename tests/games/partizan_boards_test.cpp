// Each bitboard game against the same rules on plain strings, with no splitting or symmetry.
#include <functional>
#include <map>
#include <set>

#include <gtest/gtest.h>

#include <grundy/algebra/algebra.hpp>
#include <grundy/solve/questions.hpp>
#include <grundy/solve/value_sum.hpp>

#include "support/conformance.hpp"
#include "support/language.hpp"
#include "support/random.hpp"

namespace grundy::testing {
namespace {

// A board with a border of walls, so that cell + direction is always a cell.
struct Plain {
  int width;
  std::string cells;

  std::array<int, 4> sides() const { return {1, -1, width, -width}; }

  Plain with(std::initializer_list<std::pair<int, char>> changes) const {
    Plain next = *this;
    for (const auto& [cell, letter] : changes) next.cells[cell] = letter;
    return next;
  }

  std::string call(const std::string& game) const {
    std::string rows;
    for (std::size_t row = width; row + width < cells.size(); row += width) {
      rows += (rows.empty() ? "" : "|") + cells.substr(row + 1, width - 2);
    }
    return game + '(' + quote(rows) + ')';
  }

  bool touches(int cell, char letter) const {
    return std::ranges::any_of(sides(), [&](int side) { return cells[cell + side] == letter; });
  }

  bool every_group_breathes() const {
    Plain rest = *this;
    for (std::size_t pass = 0; pass < cells.size(); ++pass) {
      const std::string before = rest.cells;
      for (int cell = 0; cell < std::ssize(cells); ++cell) {
        const char stone = rest.cells[cell];
        if (stone != 'x' && stone != 'o') continue;
        const char safe = stone == 'x' ? 'X' : 'O';
        if (rest.touches(cell, '.') || rest.touches(cell, safe)) rest.cells[cell] = safe;
      }
      if (rest.cells == before) break;
    }
    return rest.cells.find_first_of("xo") == std::string::npos;
  }
};

// Adds the moves that start at one cell, for the player whose stones are `own`.
using Rule = void (*)(const Plain&, int cell, char own, char enemy, std::vector<Plain>& moves);

void domineering(const Plain& b, int cell, char own, char /*enemy*/, std::vector<Plain>& moves) {
  const int other = cell + (own == 'x' ? b.width : 1);
  if (b.cells[cell] == '.' && b.cells[other] == '.')
    moves.push_back(b.with({{cell, '#'}, {other, '#'}}));
}

void clobber(const Plain& b, int cell, char own, char enemy, std::vector<Plain>& moves) {
  for (const int side : b.sides()) {
    if (b.cells[cell] != own || b.cells[cell + side] != enemy) continue;
    moves.push_back(b.with({{cell, '.'}, {cell + side, own}}));
  }
}

void nogo(const Plain& b, int cell, char own, char /*enemy*/, std::vector<Plain>& moves) {
  const Plain next = b.with({{cell, own}});
  if (b.cells[cell] == '.' && next.every_group_breathes()) moves.push_back(next);
}

void amazons(const Plain& b, int cell, char own, char /*enemy*/, std::vector<Plain>& moves) {
  if (b.cells[cell] != own) return;
  const int w = b.width;
  const std::array<int, 8> lines = {1, -1, w, -w, w + 1, w - 1, 1 - w, -1 - w};
  for (const int line : lines) {
    for (int to = cell + line; b.cells[to] == '.'; to += line) {
      const Plain moved = b.with({{cell, '.'}, {to, own}});
      for (const int flight : lines) {
        for (int arrow = to + flight; moved.cells[arrow] == '.'; arrow += flight) {
          moves.push_back(moved.with({{arrow, '#'}}));
        }
      }
    }
  }
}

void konane(const Plain& b, int cell, char own, char enemy, std::vector<Plain>& moves) {
  for (const int side : b.sides()) {
    Plain now = b;
    for (int at = cell;
         now.cells[at] == own && now.cells[at + side] == enemy && now.cells[at + 2 * side] == '.';
         at += 2 * side) {
      now = now.with({{at, '.'}, {at + side, '.'}, {at + 2 * side, own}});
      moves.push_back(now);
    }
  }
}

void col(const Plain& b, int cell, char own, char /*enemy*/, std::vector<Plain>& moves) {
  if (b.cells[cell] == '.' && !b.touches(cell, own)) moves.push_back(b.with({{cell, own}}));
}

void snort(const Plain& b, int cell, char own, char enemy, std::vector<Plain>& moves) {
  if (b.cells[cell] == '.' && !b.touches(cell, enemy)) moves.push_back(b.with({{cell, own}}));
}

void toads(const Plain& b, int cell, char stone, char /*enemy*/, std::vector<Plain>& moves) {
  const auto [own, enemy, step] = stone == 'x' ? std::tuple('t', 'f', 1) : std::tuple('f', 't', -1);
  const int to = b.cells[cell + step] == enemy ? cell + 2 * step : cell + step;
  if (b.cells[cell] == own && b.cells[to] == '.') moves.push_back(b.with({{cell, '.'}, {to, own}}));
}

struct BoardGame {
  const char* name;
  Rule rule;
  std::string_view letters;  // as often as they are to be drawn
  int most_cells;
  char outside = '#';
  int most_rows = 4;
};

class PartizanBoards : public ::testing::TestWithParam<BoardGame> {
 protected:
  // With `margin`, the live cells lie somewhere in a board of more than one word.
  Plain random_board(int most_cells, int margin = 0) {
    const BoardGame& game = GetParam();
    const int rows = random.between(1, game.most_rows);
    const int columns = std::max(1, most_cells / rows - random.between(0, 1));
    const int extra_rows = game.most_rows == 1 ? 0 : margin;
    const int extra_columns = game.most_rows == 1 ? 10 * margin : margin;
    Plain board = {columns + extra_columns + 2, ""};
    board.cells.assign(board.width * (rows + extra_rows + 2), game.outside);
    const int top = random.between(1, extra_rows + 1);
    const int corner = top * board.width + random.between(1, extra_columns + 1);
    for (int cell = 0; cell < rows * columns; ++cell) {
      board.cells[corner + cell / columns * board.width + cell % columns] =
          game.letters[random.word() % game.letters.size()];
    }
    const bool is_legal = game.rule != nogo || board.every_group_breathes();
    return is_legal ? board : random_board(most_cells, margin);
  }

  static std::vector<Plain> moves(const Plain& board, Player player) {
    const bool left = player == Player::left;
    std::vector<Plain> found;
    for (int cell = board.width; cell + board.width < std::ssize(board.cells); ++cell) {
      GetParam().rule(board, cell, left ? 'x' : 'o', left ? 'o' : 'x', found);
    }
    return found;
  }

  Game plain_value(const Plain& board) {
    const auto key = std::pair(board.width, board.cells);
    if (const auto found = values.find(key); found != values.end()) return found->second;
    std::array<Games, 2> sides;
    for (const Player player : both_players) {
      for (const Plain& next : moves(board, player)) {
        sides[static_cast<int>(player)].push_back(plain_value(next));
      }
    }
    return values[key] = algebra_of(context).from_options(sides[0], sides[1]);
  }

  Conformance conformance;
  Interpreter& interpreter = conformance.interpreter();
  Context& context = interpreter.context();
  Random random{3};
  std::map<std::pair<int, std::string>, Game> values;
};

TEST_P(PartizanBoards, MovesAndValuesFollowTheRules) {
  for (int i = 0; i < 60; ++i) {
    const int cells = GetParam().most_cells;
    const Plain board = i % 4 == 0 ? random_board(cells * 3 / 4, 9) : random_board(cells);
    const std::string call = board.call(GetParam().name);
    const Position position = interpreter.position(call);
    for (const Player player : both_players) {
      std::multiset<std::string> expected;
      std::multiset<std::string> found;
      for (const Plain& next : moves(board, player)) expected.insert(next.call(GetParam().name));
      for (const Position& next : options(context, position, player))
        found.insert(next.expression());
      ASSERT_EQ(found, expected) << call;
    }
    ASSERT_EQ(value(context, position), plain_value(board)) << call;
  }
}

TEST_P(PartizanBoards, SumsAgreeWithPlainSearch) {
  for (int i = 0; i < 10; ++i) {
    const std::string first = random_board(6).call(GetParam().name);
    conformance.check(format("{} - {} + *", first, random_board(4).call(GetParam().name)));
  }
}

INSTANTIATE_TEST_SUITE_P(All, PartizanBoards,
                         ::testing::Values(BoardGame{"domineering", domineering, ".......#", 20},
                                           BoardGame{"clobber", clobber, "xxxooo.", 12, '.'},
                                           BoardGame{"nogo", nogo, "......xo#", 10},
                                           BoardGame{"amazons", amazons, ".....xo##", 9},
                                           BoardGame{"col", col, "..........xo#", 11},
                                           BoardGame{"snort", snort, "..........xo#", 12},
                                           BoardGame{"toads_and_frogs", toads, "tttfff....", 14,
                                                     '#', 1},
                                           BoardGame{"konane", konane, "xxxooo....#", 24}),
                         [](const auto& test) { return test.param.name; });

TEST(Boards, KnownValues) {
  EXPECT_EQ(eval("domineering(2, 8)"), "{2Miny(2)|0||-1/2|-2}");
  EXPECT_EQ(eval("domineering(5, 5)"), "0");
  EXPECT_EQ(eval("domineering(1, 64) + domineering(65, 1) + domineering(0, 9)"), "0");
  EXPECT_EQ(eval("clobber(1, 8)"), "+-{^[2],{^*,^^|0,^*,+-{0,^*}}}");
  EXPECT_EQ(eval(R"(amazons("x......."))"), "7");
  EXPECT_EQ(eval(R"(toads_and_frogs("t") + toads_and_frogs(""))"), "0");
  EXPECT_EQ(eval(R"(toads_and_frogs("tfftttf.f"))"), "Miny(1/4)");
  EXPECT_EQ(eval("snort(3, 3)"), "+-{3|2}");
  EXPECT_EQ(eval(R"(col("l..") == col("o..."))"), "true");
}

TEST(Boards, AreReadAsPeopleTypeThem) {
  EXPECT_EQ(eval("Clobber(\" X X O \r\n\r\n . . . |\")"), "^");
  const auto says = [](const char* source, const char* reason) {
    return error_of(source).find(reason) != std::string::npos;
  };
  EXPECT_TRUE(says(R"(domineering("...|.."))", "row 2 of the board has 2 cells, but row 1 has 3"));
  EXPECT_TRUE(says(R"(amazons("x.|.q"))", "row 2, column 2 of the board has 'q'"));
  EXPECT_TRUE(says(R"(nogo("xo."))", "the group at (1, 1) has no liberty"));
  EXPECT_THROW(eval("domineering(20, 20)"), LimitError);
}

}  // namespace
}  // namespace grundy::testing
