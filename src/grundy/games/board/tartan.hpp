// Coin-turning games in any number of dimensions. A move chooses a turn on each axis and turns the
// coins of their product; the furthest of those must be a head.
#pragma once

#include <cstdint>
#include <vector>

#include <grundy/games/board/coin_row.hpp>
#include <grundy/solve/position.hpp>

namespace grundy {

inline constexpr std::size_t max_tartan_axes = 1000;
// The most coordinates, of all its coins together, that a move may turn.
inline constexpr std::uint64_t max_turned_coordinates = 1 << 24;

// `cells` holds the coordinates, from 1, of one head after another. A cell given twice cancels.
// There is at least one axis.
Position tartan(std::vector<CoinRule> axes, const std::vector<std::uint64_t>& cells);

// The product of `dimensions` games of Turning Turtles.
Position turning_corners(std::size_t dimensions, const std::vector<std::uint64_t>& cells);

// One row, with true for a head.
Position coins(CoinRule rule, const std::vector<bool>& heads);

}  // namespace grundy
