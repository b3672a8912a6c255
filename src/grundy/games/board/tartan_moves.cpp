#include <algorithm>
#include <numeric>
#include <optional>

#include <grundy/algebra/nimber_factors.hpp>
#include <grundy/algebra/nimber_integer.hpp>
#include <grundy/algebra/nimber_product_sum.hpp>
#include <grundy/games/board/tartan_moves.hpp>
#include <grundy/solve/budget.hpp>

namespace grundy {
namespace {

Integer cell_value(Context& context, CoinAxes axes, CoinCell cell) {
  Integer product = coin_value(context, axes[0], cell[0]);
  for (std::size_t i = 1; i < axes.size(); ++i)
    product = nim_mul(product, coin_value(context, axes[i], cell[i]));
  return product;
}

bool values_fit_words(CoinAxes axes, CoinCell cell) {
  for (std::size_t i = 0; i < axes.size(); ++i) {
    if (axes[i] == CoinRule::motley && cell[i] > 64) return false;
    if (axes[i] == CoinRule::mock_turtles && cell[i] > std::uint64_t{1} << 63) return false;
  }
  return true;
}

Turn first_turn_to(Context& context, CoinRule rule, std::uint64_t place, const Integer& target) {
  struct Found {};
  Turn first;
  try {
    turns_to_value(context, rule, place, target, [&](const Turn& turn) {
      first = turn;
      throw Found{};
    });
  } catch (const Found&) {
    return first;
  }
  throw std::logic_error("a coin has no move to a smaller value");
}

// A move from a head whose value `change` lowers. An axis whose turn has the head's own value can
// usually turn that coin alone, so as many axes as possible are left so: the rest double the coins.
TartanMove construct_move(Context& context, CoinAxes axes, CoinCell cell, Integer change) {
  std::vector<Integer> values;
  values.reserve(axes.size());
  for (std::size_t i = 0; i < axes.size(); ++i)
    values.push_back(coin_value(context, axes[i], cell[i]));
  std::vector<std::size_t> order(axes.size());
  std::iota(order.begin(), order.end(), 0);
  std::ranges::stable_sort(order,
                           [&](std::size_t a, std::size_t b) { return values[a] > values[b]; });

  // products[k] is over the axes order[0..k], and `ratio` times it is their share of the change.
  const Integer ratio = nim_div(change, cell_value(context, axes, cell));
  std::vector<Integer> products{values[order[0]]};
  while (!lowers(change = nim_mul(ratio, products.back()), products.back())) {
    products.push_back(nim_mul(products.back(), values[order[products.size()]]));
  }

  std::vector<Integer> changes = values;
  for (std::size_t k = products.size() - 1; k > 0; --k) {
    std::tie(change, changes[order[k]]) =
        lowering_factors(products[k - 1], values[order[k]], change);
  }
  changes[order[0]] = change;
  TartanMove move;
  for (std::size_t i = 0; i < axes.size(); ++i) {
    move.push_back(first_turn_to(context, axes[i], cell[i], values[i] ^ changes[i]));
  }
  return move;
}

// Gives `move` each choice of turns on the axes from `axis` on, but for `skipped`. The depth of the
// recursion is the number of axes, which is limited.
void choose_turns(CoinAxes axes, CoinCell cell, std::size_t axis, std::size_t skipped,
                  TartanMove& move, FunctionRef<void()> visit) {
  if (axis == skipped) ++axis;
  if (axis >= axes.size()) return visit();
  for_each_turn(axes[axis], cell[axis], [&](const Turn& turn) {
    move[axis] = turn;
    choose_turns(axes, cell, axis + 1, skipped, move, visit);
  });
}

// The turns on all axes but the longest are tried, and a division gives the value of the last.
void search_moves(Context& context, CoinAxes axes, CoinCell cell, const Integer& change,
                  Budget& budget, TartanVisitor visit) {
  const std::size_t longest = std::ranges::max_element(cell) - cell.begin();
  const Integer value = coin_value(context, axes[longest], cell[longest]);
  const std::size_t step = 1024 * axes.size();
  TartanMove move(axes.size());
  choose_turns(axes, cell, 0, longest, move, [&] {
    budget.spend(step);
    Integer rest = change;
    for (std::size_t i = 0; i < axes.size(); ++i) {
      if (i != longest) rest = nim_div(rest, turn_value(context, axes[i], move[i]));
    }
    turns_to_value(context, axes[longest], cell[longest], value ^ rest, [&](const Turn& turn) {
      budget.spend(4 * step);
      move[longest] = turn;
      visit(move);
    });
  });
}

}  // namespace

Integer tartan_value(Context& context, CoinAxes axes, std::span<const std::uint64_t> cells) {
  NimberProductSum words(axes.size(), cells.size() / axes.size());
  Integer larger = 0;
  Ticker ticker(context.limits());
  for (; !cells.empty(); cells = cells.subspan(axes.size())) {
    if (values_fit_words(axes, cells)) {
      ticker.tick();
      words.add([&](std::size_t i) {
        if (axes[i] == CoinRule::turtles) return cells[i];
        return static_cast<std::uint64_t>(coin_value(context, axes[i], cells[i]));
      });
    } else {
      context.limits().check();
      larger ^= cell_value(context, axes, cells);
    }
  }
  return larger ^ words.total();
}

void for_each_tartan_move(CoinAxes axes, CoinCell cell, TartanVisitor visit) {
  TartanMove move(axes.size());
  choose_turns(axes, cell, 0, axes.size(), move, [&] { visit(move); });
}

void tartan_moves_changing(Context& context, CoinAxes axes, std::span<const std::uint64_t> cells,
                           const Integer& change, TartanVisitor visit) {
  if (change == 0) return;
  const std::size_t size = axes.size();
  std::optional<TartanMove> constructed;
  Ticker ticker(context.limits());
  for (std::size_t start = 0; start < cells.size() && !constructed; start += size) {
    ticker.tick(64 * size);
    const CoinCell cell = cells.subspan(start, size);
    if (lowers(change, cell_value(context, axes, cell)))
      constructed = construct_move(context, axes, cell, change);
  }
  if (constructed) visit(*constructed);

  Budget budget(context.limits(), Effort::bounded);
  for (std::size_t start = 0; start < cells.size(); start += size) {
    search_moves(context, axes, cells.subspan(start, size), change, budget,
                 [&](const TartanMove& move) {
                   if (move != constructed) visit(move);
                 });
  }
}

}  // namespace grundy
