// The moves of a tartan game that change its nim value by a given amount.
//
// By the Tartan theorem (Winning Ways, chapter 14) a head's value is the nim product of its values
// on the axes, and a move changes the position's value by the product of the values of its turns.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <grundy/games/board/coin_row.hpp>

namespace grundy {

using CoinAxes = std::span<const CoinRule>;
using CoinCell = std::span<const std::uint64_t>;
using TartanMove = std::vector<Turn>;  // a turn on each axis
using TartanVisitor = FunctionRef<void(const TartanMove&)>;

// The nim value of the heads, whose coordinates follow one another in `cells`.
Integer tartan_value(Context& context, CoinAxes axes, std::span<const std::uint64_t> cells);

void for_each_tartan_move(CoinAxes axes, CoinCell cell, TartanVisitor visit);

// The first is constructed, if `change` lowers the value of some head, as it does if it lowers the
// position's. The rest are searched for, which throws TooLarge where coordinates are large.
void tartan_moves_changing(Context& context, CoinAxes axes, std::span<const std::uint64_t> cells,
                           const Integer& change, TartanVisitor visit);

}  // namespace grundy
