// Nim: take any number of stones from one heap.
#pragma once

#include <vector>

#include <grundy/base/integer.hpp>
#include <grundy/solve/position.hpp>

namespace grundy {

// No heap may be negative.
Position nim(std::vector<Integer> heaps);

}  // namespace grundy
