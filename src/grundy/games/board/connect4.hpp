// Connect Four: drop a stone into a column; four in a row win, and a full board is a draw.
#pragma once

#include <cstdint>
#include <vector>

#include <grundy/base/cpu.hpp>
#include <grundy/solve/position.hpp>

namespace grundy {

// `moves` are the columns played, from 1. Throws InputError if one is not legal, and LimitError
// past max_row_game_cells.
Position connect4(const std::vector<std::int64_t>& moves, std::int64_t columns = 7,
                  std::int64_t rows = 6, Isa isa = best_isa());

}  // namespace grundy
