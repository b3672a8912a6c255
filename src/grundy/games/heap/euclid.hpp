// Euclid's game: take a multiple of the smaller number from the larger; both stay positive.
#pragma once

#include <grundy/base/integer.hpp>
#include <grundy/solve/position.hpp>

namespace grundy {

// Both numbers are positive.
Position euclid(Integer a, Integer b);

}  // namespace grundy
