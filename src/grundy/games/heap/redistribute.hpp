// POJ 1740: discard at least one stone of a pile, then hand any of its other stones to other piles
// that are not empty.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <grundy/solve/position.hpp>

namespace grundy {

// Below this, handing stones over cannot overflow a pile.
inline constexpr std::int64_t max_redistribute_stones = std::int64_t{1} << 62;

// No pile may be negative. Throws LimitError if they hold more stones than that in all.
Position redistribute(std::vector<std::int64_t> piles);

// Whether each size but 0 occurs an even number of times, which is when the mover loses.
bool piles_pair_up(std::span<const std::int64_t> piles);

}  // namespace grundy
