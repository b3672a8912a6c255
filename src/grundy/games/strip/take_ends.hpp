// Players take a number from either end of a row in turn, and score it.
#pragma once

#include <cstdint>
#include <vector>

#include <grundy/solve/position.hpp>

namespace grundy {

Position take_ends(std::vector<std::int64_t> row);

}  // namespace grundy
