// One heap, from which each move takes up to k times what the last one took. At k = 2 this is
// Fibonacci Nim.
#pragma once

#include <cstdint>
#include <optional>

#include <grundy/solve/position.hpp>

namespace grundy {

// k is at least 1, and nothing is negative. The first move takes up to `most`; by default, anything
// but the whole heap.
Position dynamic_subtraction(std::int64_t k, std::int64_t stones,
                             std::optional<std::int64_t> most = {});

// The least take that wins if it is allowed; `stones` itself if no smaller one does.
std::int64_t least_winning_take(Context& context, std::int64_t k, std::int64_t stones);

}  // namespace grundy
