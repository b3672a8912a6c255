#include <algorithm>
#include <numeric>

#include <grundy/games/board/tartan.hpp>
#include <grundy/games/board/tartan_moves.hpp>
#include <grundy/games/list_text.hpp>
#include <grundy/solve/ruleset_part.hpp>

namespace grundy {
namespace {

// The coordinates of one head after another, with the heads in lexicographic order.
using Coordinates = std::vector<std::uint64_t>;

// Sorts the cells and cancels equal ones in pairs.
Coordinates normalized(const Coordinates& cells, std::size_t size) {
  const auto cell = [&](std::size_t start) { return CoinCell(cells).subspan(start, size); };
  // Most comparisons end at the first coordinate, so it is kept beside the index.
  std::vector<std::pair<std::uint64_t, std::size_t>> order;
  order.reserve(cells.size() / size);
  for (std::size_t start = 0; start < cells.size(); start += size)
    order.emplace_back(cells[start], start);
  const auto before = [&](const auto& a, const auto& b) {
    if (a.first != b.first) return a.first < b.first;
    return std::ranges::lexicographical_compare(cell(a.second), cell(b.second));
  };
  if (!std::ranges::is_sorted(order, before)) std::ranges::stable_sort(order, before);
  Coordinates result;
  result.reserve(cells.size());
  for (std::size_t i = 0; i < order.size(); ++i) {
    if (i + 1 < order.size() && !before(order[i], order[i + 1])) {
      ++i;
    } else {
      result.insert(result.end(), cell(order[i].second).begin(), cell(order[i].second).end());
    }
  }
  return result;
}

Coordinates turned_cells(const TartanMove& move) {
  Integer count = 1;
  for (const Turn& turn : move) {
    std::uint64_t coins = 0;
    for (const CoinRun& run : turn) coins += run.last - run.first + 1;
    count *= coins;
  }
  if (count * move.size() > max_turned_coordinates) {
    throw LimitError("the move turns {} coins, too many to write the position after it",
                     excerpt(to_string(count)));
  }
  Coordinates cells(static_cast<std::size_t>(count) * move.size());
  auto repeats = static_cast<std::size_t>(count);
  for (std::size_t axis = 0; axis < move.size(); ++axis) {
    std::vector<std::uint64_t> places;
    for (const CoinRun& run : move[axis]) {
      for (std::uint64_t i = 0; i <= run.last - run.first; ++i) places.push_back(run.first + i);
    }
    repeats /= places.size();
    for (std::size_t i = 0; i < cells.size() / move.size(); ++i) {
      cells[i * move.size() + axis] = places[i / repeats % places.size()];
    }
  }
  return cells;
}

std::string turn_text(const Turn& turn) {
  return join(turn, ", ", [](const CoinRun& run) {
    return run.first == run.last ? to_string(run.first) : format("{} to {}", run.first, run.last);
  });
}

std::string rule_text(CoinRule rule) {
  return quote(coin_rule_names[static_cast<std::size_t>(rule)]);
}

struct Tartan {
  using State = Coordinates;
  using Move = TartanMove;

  enum class Name { tartan, turning_corners, coins };

  std::vector<CoinRule> axes;
  Name name;
  std::size_t row_length = 0;  // for coins

  static constexpr std::string_view method = "nim sum over the heads, by the Tartan theorem";

  bool operator==(const Tartan&) const = default;

  void moves(const Coordinates& cells, auto&& visit) const {
    for (std::size_t start = 0; start < cells.size(); start += axes.size()) {
      for_each_tartan_move(axes, CoinCell(cells).subspan(start, axes.size()), visit);
    }
  }

  Coordinates play(Coordinates cells, const TartanMove& move) const {
    const Coordinates turned = turned_cells(move);
    cells.insert(cells.end(), turned.begin(), turned.end());
    return normalized(cells, axes.size());
  }

  Integer nim_value(Context& context, const Coordinates& cells) const {
    return tartan_value(context, axes, cells);
  }

  void moves_to_value(Context& context, const Coordinates& cells, const Integer& target,
                      auto&& visit) const {
    tartan_moves_changing(context, axes, cells, nim_value(context, cells) ^ target, visit);
  }

  std::string expression(const Coordinates& cells) const {
    if (name == Name::coins) {
      std::string row(row_length, 't');
      for (const std::uint64_t place : cells) row[place - 1] = 'h';
      return format("coins({}, \"{}\")", rule_text(axes[0]), row);
    }
    std::string list;
    for (std::size_t start = 0; start < cells.size(); start += axes.size()) {
      list += format("{}[{}]", start == 0 ? "" : ", ",
                     list_text(CoinCell(cells).subspan(start, axes.size())));
    }
    if (name == Name::turning_corners) return format("turning_corners([{}])", list);
    return format("tartan([{}], [{}])", join(axes, ", ", rule_text), list);
  }

  std::string describe(const Coordinates& /*cells*/, const TartanMove& move) const {
    if (name == Name::coins) {
      const bool one = move[0].front().first == move[0].back().last;
      return format("turn {} {}", one ? "coin" : "coins", turn_text(move[0]));
    }
    return "turn the coins at " +
           join(move, " x ", [](const Turn& turn) { return format("{{{}}}", turn_text(turn)); });
  }
};

Position checked_position(Tartan game, const Coordinates& cells) {
  const std::size_t size = game.axes.size();
  if (size > max_tartan_axes) throw LimitError("a game has at most {} dimensions", max_tartan_axes);
  for (std::size_t axis = 0; axis < size; ++axis) {
    for (std::size_t i = axis; game.axes[axis] == CoinRule::motley && i < cells.size(); i += size) {
      if (cells[i] > max_motley_place)
        throw LimitError("motley takes places up to {}", max_motley_place);
    }
  }
  return make_position(std::move(game), normalized(cells, size));
}

}  // namespace

Position tartan(std::vector<CoinRule> axes, const Coordinates& cells) {
  return checked_position({std::move(axes), Tartan::Name::tartan}, cells);
}

Position turning_corners(std::size_t dimensions, const Coordinates& cells) {
  return checked_position(
      {std::vector(dimensions, CoinRule::turtles), Tartan::Name::turning_corners}, cells);
}

Position coins(CoinRule rule, const std::vector<bool>& heads) {
  Coordinates cells;
  for (std::size_t i = 0; i < heads.size(); ++i) {
    if (heads[i]) cells.push_back(i + 1);
  }
  return checked_position({{rule}, Tartan::Name::coins, heads.size()}, cells);
}

}  // namespace grundy
