// Nim values of subtraction games, whose amounts may be far too large for a value per heap.
#pragma once

#include <vector>

#include <grundy/base/context.hpp>
#include <grundy/base/integer.hpp>

namespace grundy {

// `amounts` are positive and increasing.
Integer subtraction_value(Context& context, const std::vector<Integer>& amounts,
                          const Integer& heap);

}  // namespace grundy
