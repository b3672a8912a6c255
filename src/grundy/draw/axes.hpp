// The frame of a plot: two labelled axes, and the map from data to the picture.
#pragma once

#include <string>

#include <grundy/draw/svg.hpp>

namespace grundy::draw {

struct Axis {
  std::string label;
  double from;  // the value at the left or the bottom; it may be the greater
  double to;
  double least_step = 0;  // between ticks; infinite for none
};

class Axes {
 public:
  Axes(Axis x, Axis y, Point size) : x_(std::move(x)), y_(std::move(y)), size_(size) {}

  Point at(double x, double y) const;
  void draw(Svg& svg) const;

 private:
  Axis x_;
  Axis y_;
  Point size_;
};

}  // namespace grundy::draw
