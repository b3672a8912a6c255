// Wythoff's game: take from one heap, or equally from both.
#pragma once

#include <grundy/base/integer.hpp>
#include <grundy/solve/position.hpp>

namespace grundy {

// Neither heap may be negative.
Position wythoff(Integer a, Integer b);

}  // namespace grundy
