// A thermograph as it is usually drawn: temperature upwards, and values growing to the left.
#pragma once

#include <grundy/algebra/thermograph.hpp>
#include <grundy/draw/svg.hpp>

namespace grundy::draw {

// Throws LimitError if the number is too large to draw.
double to_double(const Dyadic& x);

Svg to_svg(const Thermograph& graph);

}  // namespace grundy::draw
