// Straight lines with a quadratic irrational slope, rounded down.
#pragma once

#include <grundy/pattern/table.hpp>
#include <grundy/pattern/term.hpp>

namespace grundy::pattern {

// floor(x * slope + intercept) in variable 0 and in exact integers, for a rational or quadratic
// irrational slope; null unless the line is long enough to single that slope out.
Term fit_slope(const Line& line);

// The same, for the one slope s at which this line and the one with slope k s + step could share
// out the integers between them: 1 / s + 1 / (k s + step) = 1, by Rayleigh's theorem.
Term fit_complementary_slope(const Line& line, Number k, Number step);

}  // namespace grundy::pattern
