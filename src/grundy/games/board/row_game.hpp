// What the games of getting stones in a row share: their size, and how a win is scored.
#pragma once

#include <algorithm>
#include <cstdint>

#include <grundy/base/error.hpp>
#include <grundy/solve/game_tree.hpp>

namespace grundy {

inline constexpr int max_row_game_cells = 128;

inline void check_row_game_size(std::int64_t rows, std::int64_t columns) {
  if (rows > max_row_game_cells || columns > max_row_game_cells ||
      rows * columns > max_row_game_cells) {
    throw LimitError("the board may have {} cells at most", max_row_game_cells);
  }
}

// Pascal Pons' score for a win by the move that leaves that many cells empty: 1 with the winner's
// last stone, and 1 more for each stone to spare. It is 0 if there is no such move.
constexpr int win_score(int empty_after) { return std::max(empty_after + 2, 0) / 2; }

constexpr Bounds<int> exactly(int score) { return {score, score}; }

// The bounds with that many empty cells, if the mover needs `mine` more moves at least to win and
// the opponent `theirs`.
constexpr Bounds<int> race_bounds(int empty, int mine, int theirs) {
  return {-win_score(empty - 2 * theirs), win_score(empty - 2 * mine + 1)};
}

}  // namespace grundy
