// Linear relations with small integer factors.
#pragma once

#include <optional>
#include <vector>

#include <grundy/pattern/term.hpp>

namespace grundy::pattern {

using Column = std::vector<Number>;

// Small integer factors with which `columns` add up to `wanted`, preferring the earlier columns.
// They are found modulo a prime, so the caller must check them.
std::optional<std::vector<Number>> small_combination(const std::vector<Column>& columns,
                                                     const Column& wanted);

}  // namespace grundy::pattern
