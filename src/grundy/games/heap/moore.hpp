// Moore's Nim: take any stones from one to k heaps.
#pragma once

#include <vector>

#include <grundy/base/integer.hpp>
#include <grundy/solve/position.hpp>

namespace grundy {

// k is at least 1, and no heap is negative.
Position moore(Integer k, std::vector<Integer> heaps);

}  // namespace grundy
