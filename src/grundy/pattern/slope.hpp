// Straight lines with a quadratic irrational slope, rounded down.
#pragma once

#include <grundy/pattern/table.hpp>
#include <grundy/pattern/term.hpp>

namespace grundy::pattern {

// floor(x * slope + intercept) in variable 0 and in exact integers, for a rational or quadratic
// irrational slope; null unless the line is long enough to single that slope out.
Term fit_slope(const Line& line);

}  // namespace grundy::pattern
