// The games won by stones in a row.
#include <grundy/games/board/connect4.hpp>
#include <grundy/games/board/mnk.hpp>
#include <grundy/games/board/row_game.hpp>
#include <grundy/language/catalogue.hpp>

namespace grundy::catalogue {
namespace {

std::vector<std::int64_t> columns_played(const Call& call) {
  if (call[0].as<List>()) return call.words(0);
  constexpr std::string_view expected = R"(the columns played, as in "4453" or [4, 4, 5, 3])";
  if (!call[0].as<std::string>()) call.fail(0, expected);
  std::vector<std::int64_t> columns;
  for (const char digit : call.string(0)) {
    if (digit == ' ') continue;
    if (digit < '0' || digit > '9') call.fail(0, expected);
    columns.push_back(digit - '0');
  }
  return columns;
}

Value make_connect4(const Call& call) {
  if (call.size() == 0) return connect4({});
  if (call.size() == 1) return connect4(columns_played(call));
  if (call.size() == 2) throw InputError("connect4 needs the number of rows after the columns");
  return connect4(columns_played(call), call.word(1, 1), call.word(2, 1));
}

Value make_mnk(const Call& call) {
  const auto k = static_cast<int>(call.word(call.size() - 1, 1, max_row_game_cells));
  if (call.size() == 2) return mnk(Diagram::read(call.string(0), "xo."), k);
  check_row_game_size(call.word(0, 1), call.word(1, 1));
  return mnk(Diagram::empty(call.word(0), call.word(1)), k);
}

constexpr Entry row_game_entries[] = {
    {"connect4",
     "connect4(moves) or connect4(moves, columns, rows)",
     "Drop stones into columns to get four in a row",
     "The moves so far are columns from 1, as digits or as a list. The board has 7 columns and 6 "
     "rows unless given, and 128 cells at most. A full board is a draw, which scores 0. A win "
     "scores 1 with the winner's last stone, and 1 more for each stone to spare.",
     R"(connect4("4455"))",
     {0, 3},
     make_connect4},
    {"mnk",
     "mnk(rows, columns, k) or mnk(board, k)",
     "Put stones anywhere to get k in a row",
     "The board is rows of x, o and dots with | between them, of 128 cells at most, and x starts. "
     "Rows, columns and diagonals count. A full board is a draw. Scores are as in connect4.",
     "mnk(3, 3, 3)",
     {2, 3},
     make_mnk},
};

}  // namespace

Section row_games() { return {"Stones in a row", Section::Holds::games, row_game_entries}; }

}  // namespace grundy::catalogue
