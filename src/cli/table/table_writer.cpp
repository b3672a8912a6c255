#include <algorithm>

#include <cli/table/table_writer.hpp>
#include <grundy/solve/impartial_sum.hpp>

namespace grundy::cli {

Cell cell_of(Context& context, const Value& value) {
  if (const auto* number = value.as<Integer>()) return {to_string(*number), *number};
  Cell cell{show(context, value)};
  const auto* game = value.as<Position>();
  if (game == nullptr) return cell;
  // An impartial game shows as a nimber, unless cycles leave it without one.
  const bool is_nimber = game->kind() == Kind::impartial && cell.text.starts_with('*');
  cell.number = !is_nimber         ? parse_integer(cell.text)
                : cell.text == "*" ? 1
                                   : parse_integer(cell.text.substr(1));
  return cell;
}

Cell nim_value_cell(std::uint64_t value, bool as_nimber) {
  return {as_nimber ? nimber_text(value) : to_string(value), value};
}

void TableWriter::write_nim_values(Point first, std::span<const std::uint64_t> values,
                                   bool as_nimbers) {
  std::vector<std::int64_t> point(first.begin(), first.end());
  for (std::size_t i = 0; i < values.size(); ++i) {
    point.back() = first.back() + static_cast<std::int64_t>(i);
    write(point, nim_value_cell(values[i], as_nimbers));
  }
}

std::string point_text(const Ranges& ranges, Point point) {
  std::size_t i = 0;
  return join(ranges, " ",
              [&](const Range& range) { return format("{}={}", range.name, point[i++]); });
}

std::size_t widest_value(const Range& range) {
  return std::max(to_string(range.first).size(), to_string(range.last).size());
}

}  // namespace grundy::cli
