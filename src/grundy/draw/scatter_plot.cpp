#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include <boost/unordered/unordered_flat_set.hpp>

#include <grundy/draw/table_plot.hpp>

namespace grundy::draw {
namespace {

class ScatterPlot final : public TablePlot {
 public:
  ScatterPlot(const Variable& x, std::string title)
      : columns_(x.name, x.first, x.last, most_columns), title_(std::move(title)) {}

  Svg svg() const override {
    const bool are_dots = cells_ <= most_dots;
    const double pad =
        are_dots ? std::max({(high_ - low_) / 30, high_ == low_ ? 1.0 : 0.0, step_}) : 0;
    Axis y = {title_, level(low_) * step_ - pad, (level(high_) + 1) * step_ + pad,
              are_whole_ ? 1.0 : 0.0};
    if (!labels().empty()) y = {title_, -0.5, high_ + 0.5, std::numeric_limits<double>::infinity()};
    const Axis x = columns_.axis();
    const Axes axes(x, y, {640, 320});

    Svg svg;
    axes.draw(svg);
    for (std::size_t i = 0; i < labels().size(); ++i) {
      svg.text(axes.at(x.from, i) - Point{8, 0}, labels()[i], Align::end);
    }
    const double bin = (x.to - x.from) / columns_.count();
    if (are_dots || !labels().empty() || high_ == low_) {
      for (const auto& [column, height] : sorted_bins()) {
        svg.circle(axes.at(x.from + (column + 0.5) * bin, height * step_), 2.5, {colour::left});
      }
    } else {
      fill_bins(svg, axes.at(x.from, y.from), axes.at(x.to, y.to), columns_.count(), rows(),
                colour::left,
                [&](int column, int row) { return bins_.contains({column, level(low_) + row}); });
    }
    return svg;
  }

 private:
  static constexpr int most_columns = 320;
  static constexpr int most_rows = 200;
  static constexpr std::size_t most_dots = 2000;

  using Bin = std::pair<int, double>;  // the column, and the height in steps

  double level(double value) const { return std::floor(value / step_) + 0.0; }
  int rows() const { return static_cast<int>(level(high_) - level(low_)) + 1; }

  std::vector<Bin> sorted_bins() const {
    std::vector<Bin> bins(bins_.begin(), bins_.end());
    std::ranges::sort(bins);
    return bins;
  }

  // The range of the values is not known in advance, so the rows merge in pairs as it grows.
  void put(std::span<const std::int64_t> point, double value) override {
    ++cells_;
    are_whole_ = are_whole_ && value == std::floor(value);
    low_ = std::min(low_, value);
    high_ = std::max(high_, value);
    while (level(high_) - level(low_) >= most_rows || std::abs(value) > step_ * 0x1p50) {
      step_ *= 2;
      for (const auto& [column, height] : std::exchange(bins_, {})) {
        bins_.emplace(column, std::floor(height / 2) + 0.0);
      }
    }
    bins_.emplace(columns_.of(point[0]), level(value));
  }

  Bins columns_;
  std::string title_;
  std::size_t cells_ = 0;
  bool are_whole_ = true;
  double low_ = std::numeric_limits<double>::infinity();
  double high_ = -low_;
  double step_ = 0x1p-30;
  boost::unordered_flat_set<Bin> bins_;
};

}  // namespace

std::unique_ptr<TablePlot> scatter_plot(const Variable& x, std::string title) {
  return std::make_unique<ScatterPlot>(x, std::move(title));
}

}  // namespace grundy::draw
