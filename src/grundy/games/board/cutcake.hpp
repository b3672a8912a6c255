// Cutcake: Left cuts a piece of cake between two columns, and Right between two rows.
#pragma once

#include <grundy/base/integer.hpp>
#include <grundy/solve/position.hpp>

namespace grundy {

// Both sides must be at least 1.
Position cutcake(Integer rows, Integer columns);

}  // namespace grundy
