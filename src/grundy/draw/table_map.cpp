#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <utility>

#include <grundy/base/format.hpp>
#include <grundy/draw/table_plot.hpp>

namespace grundy::draw {
namespace {

class TableMap final : public TablePlot {
 public:
  TableMap(const Variable& x, const Variable& y, std::string title)
      : columns_(x.name, x.first, x.last, most_bins),
        rows_(y.name, y.first, y.last, most_bins),
        title_(std::move(title)),
        bins_(static_cast<std::size_t>(columns_.count()) * rows_.count()) {}

  Svg svg() const override {
    const Axis x = columns_.axis();
    const Axis y = rows_.axis();
    const Axes axes(x, y, {480, 480});
    const Key key = labels().empty() ? number_key() : label_key();
    Svg map;
    for (std::size_t i = 0; i < key.entries.size(); ++i) {
      const auto& [text, colour] = key.entries[i];
      fill_bins(map, axes.at(x.from, y.from), axes.at(x.to, y.to), columns_.count(), rows_.count(),
                colour, [&](int column, int row) {
                  return key.of_bin[row * columns_.count() + column] == i;
                });
      const Point corner = axes.at(x.to, y.to) + Point{20, 24.0 * i};
      map.rectangle(corner, {16, 16}, {colour});
      map.text(corner + Point{24, 8}, text, Align::start);
    }
    axes.draw(map);
    Svg svg;
    svg.text({axes.at(x.from, y.to).x, 6}, excerpt(title_), Align::start);
    svg.place(map, {0, 26});
    return svg;
  }

 private:
  static constexpr int most_bins = 240;

  struct Bin {
    double sum = 0;
    double count = 0;
    unsigned small_values = 0;  // a bit for each of 0 to max_labels - 1 that occurs
  };

  struct Key {
    std::vector<std::pair<std::string, std::string_view>> entries;  // the text and the colour
    std::vector<std::size_t> of_bin;
  };

  void put(std::span<const std::int64_t> point, double value) override {
    Bin& bin = bins_[rows_.of(point[1]) * columns_.count() + columns_.of(point[0])];
    bin.sum += value;
    ++bin.count;
    if (value < 0 || value >= max_labels || value != std::floor(value)) return;
    bin.small_values |= 1U << static_cast<int>(value);
    ++counts_[static_cast<int>(value)];
  }

  // A bin shows the rarest label in it, and the commonest is faint.
  Key label_key() const {
    constexpr std::string_view colours[max_labels] = {colour::mark,  colour::left, colour::right,
                                                      colour::green, "#a855f7",    "#14b8a6",
                                                      "#ec4899",     colour::ink};
    std::vector<std::size_t> order(labels().size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t label) { return counts_[label]; });
    Key key;
    for (const std::size_t label : order) {
      key.entries.emplace_back(labels()[label],
                               label == order.back() ? colour::faint : colours[key.entries.size()]);
    }
    for (const Bin& bin : bins_) {
      const auto is_in_bin = [&](std::size_t label) {
        return (bin.small_values >> label & 1) != 0;
      };
      key.of_bin.push_back(std::ranges::find_if(order, is_in_bin) - order.begin());
    }
    return key;
  }

  // A bin with a zero in it shows that; the others show their means, in shades.
  Key number_key() const {
    constexpr std::string_view shades[] = {"#3b82f618", "#3b82f638", "#3b82f658",
                                           "#3b82f680", "#3b82f6a8", "#3b82f6d8"};
    const auto mean = [](const Bin& bin) { return bin.sum / bin.count; };
    const double low = mean(std::ranges::min(bins_, {}, mean));
    const double range = mean(std::ranges::max(bins_, {}, mean)) - low;
    const double step = range >= 1 || range == 0 ? std::floor(range / std::size(shades)) + 1
                                                 : range / (std::size(shades) - 1);
    Key key = {{{"0", colour::mark}}, {}};
    for (std::size_t i = 0; i < std::size(shades) && i * step <= range; ++i) {
      key.entries.emplace_back(format("from {:.4g}", low + i * step), shades[i]);
    }
    for (const Bin& bin : bins_) {
      const auto shade =
          std::min(static_cast<std::size_t>((mean(bin) - low) / step) + 1, key.entries.size() - 1);
      key.of_bin.push_back((bin.small_values & 1) != 0 ? 0 : shade);
    }
    return key;
  }

  Bins columns_;
  Bins rows_;
  std::string title_;
  std::vector<Bin> bins_;
  std::array<std::uint64_t, max_labels> counts_ = {};
};

}  // namespace

std::unique_ptr<TablePlot> table_map(const Variable& x, const Variable& y, std::string title) {
  return std::make_unique<TableMap>(x, y, std::move(title));
}

}  // namespace grundy::draw
