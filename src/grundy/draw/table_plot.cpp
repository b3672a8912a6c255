#include <algorithm>
#include <utility>

#include <grundy/base/error.hpp>
#include <grundy/draw/table_plot.hpp>

namespace grundy::draw {
namespace {

[[noreturn]] void fail_mixed() {
  throw InputError(
      "a plot takes numbers, or up to {} different labels; try outcome(...), mean(...) "
      "or temperature(...)",
      TablePlot::max_labels);
}

}  // namespace

Bins::Bins(std::string name, std::int64_t first, std::int64_t last, int most)
    : name_(std::move(name)),
      first_(first),
      width_((static_cast<std::uint64_t>(last) - first) / most + 1),
      count_(of(last) + 1) {}

Axis Bins::axis() const {
  const double from = static_cast<double>(first_) - 0.5;
  const double span = static_cast<double>(width_) * count_;
  if (from + span / 2 == from) return {format("{} - {}", name_, first_), -0.5, span - 0.5, 1};
  return {name_, from, from + span, 1};
}

void TablePlot::add(std::span<const std::int64_t> point, double number) {
  if (!labels_.empty()) fail_mixed();
  has_numbers_ = true;
  put(point, number);
}

void TablePlot::add(std::span<const std::int64_t> point, const std::string& label) {
  const std::size_t index = std::ranges::find(labels_, label) - labels_.begin();
  if (has_numbers_ || index == max_labels) fail_mixed();
  if (index == labels_.size()) labels_.push_back(label);
  put(point, static_cast<double>(index));
}

// Each run of bins in a row is one stroke, on a grid where a bin is one unit.
void TablePlot::fill_bins(Svg& svg, Point bottom_left, Point top_right, int columns, int rows,
                          std::string_view colour, FunctionRef<bool(int, int)> filled) {
  std::string data;
  for (int row = 0; row < rows; ++row) {
    int pen = -1;
    for (int column = 0; column < columns; ++column) {
      const int start = column;
      while (column < columns && filled(column, row)) ++column;
      if (column == start) continue;
      data += pen < 0 ? format("M{} {}.5", start, row) : format("m{} 0", start - pen);
      data += format("h{}", column - start);
      pen = column;
    }
  }
  if (data.empty()) return;
  const Point size = top_right - bottom_left;
  svg.path(data, {.stroke = colour, .width = 1},
           format("translate({:.2f} {:.2f}) scale({:.5f} {:.5f})", bottom_left.x, bottom_left.y,
                  size.x / columns, size.y / rows));
}

}  // namespace grundy::draw
