// POJ 1678: players pick numbers from a pool in turn, each exceeding the last by a to b, and score
// what they pick. Whoever can pick must.
#pragma once

#include <cstdint>
#include <vector>

#include <grundy/solve/position.hpp>

namespace grundy {

// 0 < a <= b.
Position climb(std::int64_t a, std::int64_t b, std::vector<std::int64_t> pool,
               std::int64_t last = 0);

}  // namespace grundy
