#include <algorithm>
#include <cmath>

#include <grundy/base/error.hpp>
#include <grundy/draw/axes.hpp>
#include <grundy/draw/thermograph_svg.hpp>

namespace grundy::draw {

double to_double(const Dyadic& x) {
  constexpr std::size_t precision = 200;
  const std::size_t dropped = x.exponent() - std::min(x.exponent(), precision);
  const double value = std::ldexp(static_cast<double>(x.numerator() >> dropped),
                                  -static_cast<int>(x.exponent() - dropped));
  if (!(std::abs(value) < 1e200))
    throw LimitError("{} is too large to draw", excerpt(to_string(x)));
  return value;
}

Svg to_svg(const Thermograph& graph) {
  const double mean = to_double(graph.mean);
  const double heat = std::max(0.0, to_double(graph.temperature));
  const double left_stop = to_double(graph.left.front().value);
  const double right_stop = to_double(graph.right.front().value);
  const double room = std::max(heat > 0 ? heat / 3 : 1, std::abs(mean) * 1e-9);
  const double top = heat + room;
  const Axes axes({"value", left_stop + room, right_stop - room}, {"temperature", 0, top},
                  {400, 300});

  Svg svg;
  axes.draw(svg);
  for (const Player player : both_players) {
    const std::string_view side = player == Player::left ? colour::left : colour::right;
    const Wall& wall = graph.wall(player);
    const auto corner = [&](std::size_t i) {
      if (i == wall.size()) return axes.at(mean, heat);
      return axes.at(to_double(wall[i].value), to_double(wall[i].temperature));
    };
    for (std::size_t i = 0; i < wall.size(); ++i) {
      svg.line(corner(i), corner(i + 1), {.stroke = side, .width = 3});
      svg.circle(corner(i), 3, {side});
    }
    const bool is_left = player == Player::left;
    svg.text(corner(0) + Point{is_left ? -10.0 : 10.0, -12}, is_left ? "Left" : "Right",
             is_left ? Align::end : Align::start, side);
  }
  svg.line(axes.at(mean, heat), axes.at(mean, top), {.stroke = colour::ink, .width = 3});
  svg.text(axes.at(mean, top) + Point{10, 10}, "mean " + excerpt(to_string(graph.mean)),
           Align::start);
  svg.text(axes.at(mean, top) + Point{10, 28},
           "temperature " + excerpt(to_string(graph.temperature)), Align::start);
  return svg;
}

}  // namespace grundy::draw
