// The m,n,k-game: put a stone on any empty cell; k in a row win, and a full board is a draw.
#pragma once

#include <grundy/games/board/diagram.hpp>
#include <grundy/solve/position.hpp>

namespace grundy {

// The cells are x, o or a dot, and x starts. Throws InputError if play cannot have led here, and
// LimitError past max_row_game_cells.
Position mnk(const Diagram& board, int k);

}  // namespace grundy
