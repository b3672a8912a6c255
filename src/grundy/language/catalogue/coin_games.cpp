// The coin-turning games.
#include <grundy/games/board/tartan.hpp>
#include <grundy/language/catalogue.hpp>
#include <grundy/language/names.hpp>

namespace grundy::catalogue {
namespace {

CoinRule rule_named(const Call& call, const Value& value) {
  const std::string* name = value.as<std::string>();
  for (std::size_t i = 0; name && i < coin_rule_names.size(); ++i) {
    if (same_name(*name, coin_rule_names[i])) return static_cast<CoinRule>(i);
  }
  call.fail(0, "one of " + join(coin_rule_names, ", ", quote), describe(value));
}

std::uint64_t coordinate(const Call& call, std::size_t index, const List& cell, std::size_t axis) {
  if (const auto small = cell.small(axis); small > 0) return *small;
  const Value value = cell[axis];
  const Integer* number = value.as<Integer>();
  if (!number || *number < 1)
    call.fail(index, "a list of cells with coordinates from 1", describe(value));
  if (const auto word = narrow<std::uint64_t>(*number)) return *word;
  throw LimitError("a coordinate must be below 2^64, but one is {}", excerpt(to_string(*number)));
}

std::vector<std::uint64_t> cells_of(const Call& call, std::size_t index, std::size_t dimensions) {
  const List& list = call.list(index);
  std::vector<std::uint64_t> cells;
  for (std::size_t i = 0; i < list.size(); ++i) {
    const std::optional<List> cell = list.row(i);
    if (!cell || cell->size() != dimensions) {
      call.fail(index, format("a list of cells that are each a list of length {}", dimensions),
                format("{} as cell {}", excerpt(to_expression(list[i])), i + 1));
    }
    for (std::size_t axis = 0; axis < dimensions; ++axis)
      cells.push_back(coordinate(call, index, *cell, axis));
  }
  return cells;
}

Value make_turning_corners(const Call& call) {
  const List& list = call.list(0);
  const std::optional<List> first = list.size() > 0 ? list.row(0) : std::nullopt;
  const std::size_t dimensions = first && first->size() > 0 ? first->size() : 1;
  return turning_corners(dimensions, cells_of(call, 0, dimensions));
}

Value make_tartan(const Call& call) {
  const List& names = call.list(0);
  if (names.size() == 0) call.fail(0, "a list of one or more rules", "an empty list");
  std::vector<CoinRule> axes;
  axes.reserve(names.size());
  for (std::size_t i = 0; i < names.size(); ++i) axes.push_back(rule_named(call, names[i]));
  return tartan(std::move(axes), cells_of(call, 1, names.size()));
}

Value make_coins(const Call& call) {
  const CoinRule rule = rule_named(call, call[0]);
  std::vector<bool> heads;
  for (const char face : lower_case(call.string(1))) {
    if (face != 'h' && face != 't') {
      call.fail(1, "a row of h and t",
                format("one with another letter at place {}", heads.size() + 1));
    }
    heads.push_back(face == 'h');
  }
  return coins(rule, heads);
}

constexpr Entry coin_game_entries[] = {
    {"coins",
     "coins(rule, row)",
     "Turn coins in a row of heads and tails",
     "The row is a string of h and t. A move turns coins, of which the rightmost must go from "
     "heads "
     "to tails. The rule says which: \"turtles\", one or two; \"mock_turtles\", one to three; "
     "\"twins\", exactly two; \"ruler\", any run of neighbours; \"grunt\", four that lie "
     "symmetrically and include the first of the row; \"motley\", any. The last to move wins.",
     "coins(\"ruler\", \"thht\")",
     {2},
     make_coins},
    {"turning_corners",
     "turning_corners(cells)",
     "Toggle the corners of a box, in any dimension",
     "The cells are lit, and coordinates count from 1. A move picks a lit cell and a box with that "
     "far corner, which may be flat, and toggles each distinct corner. A cell listed twice "
     "cancels. "
     "The last to move wins.",
     "turning_corners([[2, 3, 4], [5, 6, 7]])",
     {1},
     make_turning_corners},
    {"tartan",
     "tartan(rules, cells)",
     "The product of coin-turning games, one on each axis",
     "The rules are those of coins, and the cells are the heads, with coordinates from 1. A move "
     "picks a legal set of places on each axis and turns every coin of their product. The furthest "
     "coin must go from heads to tails. The last to move wins.",
     "tartan([\"ruler\", \"mock_turtles\"], [[4, 3], [2, 5]])",
     {2},
     make_tartan},
};

}  // namespace

Section coin_games() { return {"Coin turning", Section::Holds::games, coin_game_entries}; }

}  // namespace grundy::catalogue
