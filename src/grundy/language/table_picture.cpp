#include <array>
#include <optional>
#include <vector>

#include <grundy/draw/table_plot.hpp>
#include <grundy/draw/thermograph_svg.hpp>
#include <grundy/language/table_cells.hpp>
#include <grundy/language/table_picture.hpp>
#include <grundy/solve/value_sum.hpp>

namespace grundy {

std::string table_picture(Context& context, TableExpression& table, const std::string& title,
                          const std::optional<std::string>& checkpoint) {
  const std::vector<Range>& ranges = table.ranges();
  std::vector<std::size_t> varying;
  std::vector<draw::Variable> axes;
  for (std::size_t i = 0; i < ranges.size(); ++i) {
    if (ranges[i].first == ranges[i].last && ranges.size() > 1) continue;
    varying.push_back(i);
    axes.push_back({ranges[i].name, ranges[i].first, ranges[i].last});
  }
  if (axes.empty() || axes.size() > 2) {
    throw InputError("a plot needs one or two variables that vary, not {}", axes.size());
  }
  const auto plot =
      axes.size() == 1 ? scatter_plot(axes[0], title) : table_map(axes[0], axes[1], title);

  const auto add_cell = [&](std::span<const std::int64_t> point, const Value& cell) {
    const std::array place = {point[varying.front()], point[varying.back()]};
    const Value plain = tabulated(context, cell);
    std::optional<Dyadic> number;
    if (const auto* integer = plain.as<Integer>()) number = Dyadic(*integer);
    if (const auto* game = plain.as<Position>())
      number = algebra_of(context).as_number(value(context, *game));
    number ? plot->add(place, draw::to_double(*number))
           : plot->add(place, excerpt(show(context, plain)));
  };
  const auto add_stretch = [&](std::span<const std::int64_t> first,
                               std::span<const std::uint64_t> values) {
    std::array place = {first.back()};
    for (std::size_t i = 0; i < values.size(); ++i) {
      place[0] = first.back() + static_cast<std::int64_t>(i);
      plot->add(place, static_cast<double>(values[i]));
    }
  };
  for_each_cell_or_stretch(context, table, add_cell, add_stretch, checkpoint);
  return plot->svg().document(title);
}

}  // namespace grundy
