#include <algorithm>
#include <cmath>
#include <vector>

#include <grundy/base/format.hpp>
#include <grundy/draw/axes.hpp>

namespace grundy::draw {
namespace {

constexpr double left_margin = 84;

// Round values, at most about seven.
std::vector<double> ticks(const Axis& axis) {
  const auto [low, high] = std::minmax(axis.from, axis.to);
  const double rough = (high - low) / 7;
  double step = std::pow(10, std::floor(std::log10(rough)));
  for (const double factor : {2.0, 2.5, 2.0}) step *= step < rough ? factor : 1;
  step = std::max(step, axis.least_step);
  std::vector<double> values;
  for (int i = 0; i < 10 && std::isfinite(step); ++i) {
    const double value = (std::ceil(low / step) + i) * step;
    if (value <= high) values.push_back(value == 0 ? 0 : value);
  }
  return values;
}

std::string tick_text(double value) { return format("{:.8g}", value); }

}  // namespace

Point Axes::at(double x, double y) const {
  return {left_margin + size_.x * (x - x_.from) / (x_.to - x_.from),
          size_.y * (y_.to - y) / (y_.to - y_.from)};
}

void Axes::draw(Svg& svg) const {
  const Paint rule = {.stroke = colour::ink, .width = 1};
  const Point origin = at(x_.from, y_.from);
  svg.line(origin, at(x_.to, y_.from), rule);
  svg.line(origin, at(x_.from, y_.to), rule);
  for (const double x : ticks(x_)) {
    svg.line(at(x, y_.from), at(x, y_.from) + Point{0, 5}, rule);
    svg.text(at(x, y_.from) + Point{0, 16}, tick_text(x));
  }
  for (const double y : ticks(y_)) {
    svg.line(at(x_.from, y), at(x_.from, y) - Point{5, 0}, rule);
    svg.text(at(x_.from, y) - Point{8, 0}, tick_text(y), Align::end);
  }
  svg.text(origin + Point{size_.x / 2, 40}, excerpt(x_.label));
  svg.upward_text({0, size_.y / 2}, excerpt(y_.label));
}

}  // namespace grundy::draw
