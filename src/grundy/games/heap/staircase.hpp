// Staircase Nim: move stones one step down; from the first step they leave the game.
#pragma once

#include <vector>

#include <grundy/base/integer.hpp>
#include <grundy/solve/position.hpp>

namespace grundy {

// The stones on each step, from the lowest. None may be negative.
Position staircase(std::vector<Integer> steps);

}  // namespace grundy
