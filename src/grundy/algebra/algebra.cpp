#include <algorithm>
#include <utility>

#include <boost/unordered/unordered_flat_set.hpp>

#include <grundy/algebra/algebra.hpp>
#include <grundy/base/error.hpp>

namespace grundy {
namespace {

constexpr std::size_t max_sum_bytes = std::size_t{256} << 20;
constexpr std::size_t max_threshold_bytes = std::size_t{128} << 20;

// Up to this nimber, trying every option is cheaper than reasoning about them.
constexpr std::uint32_t max_plain_nimber = 32;

std::uint64_t pair_key(Shape g, Shape h) { return std::uint64_t{g.bits} << 32 | h.bits; }

// Frees the values that only the caches knew when the caches go.
struct AskingAlgebra {
  explicit AskingAlgebra(Context& context)
      : algebra(context.limits(), context.state<GameStore>()) {}
  ~AskingAlgebra() { algebra.store().forget_unkept(); }

  Algebra algebra;
};

}  // namespace

Algebra& algebra_of(Context& context) { return context.cache<AskingAlgebra>().algebra; }

DepthGuard::DepthGuard(int& depth) : depth_(depth) {
  if (depth_ > max_value_depth) {
    throw LimitError("the work on a value goes more than {} moves deep", max_value_depth);
  }
  ++depth_;
}

Algebra::Algebra(Limits& limits, GameStore& store)
    : limits_(limits),
      store_(store),
      ticker_(limits_),
      sums_(limits_, max_sum_bytes),
      thresholds_(limits_, max_threshold_bytes) {}

Game Algebra::integer(int n) {
  Number x;
  return __builtin_mul_overflow(n, Number::one, &x.bits) ? number(n) : Game{x, {}};
}

std::optional<Dyadic> Algebra::as_number(Game g) const {
  if (!g.is_number()) return std::nullopt;
  return dyadic(g.offset);
}

std::optional<Integer> Algebra::as_integer(Game g) const {
  const auto x = as_number(g);
  if (!x || !x->is_integer()) return std::nullopt;
  return x->numerator();
}

std::optional<Integer> Algebra::as_nimber(Game g) const {
  if (g.offset != Number{} || g.shape.is_node()) return std::nullopt;
  UpStar value = store_.up_star(g.shape);
  if (value.ups != 0) return std::nullopt;
  return std::move(value.nimber);
}

Number Algebra::add_large(Number x, Number y, bool negate_y) {
  if (y == Number{}) return x;
  return store_.number(dyadic(x) + (negate_y ? -dyadic(y) : dyadic(y)));
}

std::int64_t Algebra::gap_large(Number x, Number y) const {
  return x == y ? 0 : dyadic(x) < dyadic(y) ? -2 : 2;
}

Stops Algebra::large_up_star_stops(Game g) const {
  const auto [ups, nimber] = store_.up_star(g.shape);
  return {{g.offset, !is_nonnegative(-ups, nimber)}, {g.offset, !is_nonnegative(ups, nimber)}};
}

Games Algebra::options(Game g, Player player) {
  Games list;
  if (const auto x = as_number(g)) {
    const int sign = player == Player::left ? 1 : -1;
    if (!x->is_integer() || x->sign() == sign) {
      list.push_back(number(*x - Dyadic(sign, x->exponent())));
    }
    return list;
  }
  any_option(g, player, [&](Game option) {
    list.push_back(option);
    return false;
  });
  return list;
}

// Up star is {0,*|0}. Otherwise k ups plus *m is {0 | k-1 ups plus *(m xor 1)}, for k >= 1.
void Algebra::list_up_star_options(Shape shape, Player player, std::span<const Game> rivals,
                                   Games& list) {
  const auto list_for_ups = [&](int sign, bool is_up_star, auto reduced) {
    if ((sign > 0) != (player == Player::left)) return list.push_back({{}, reduced()});
    list.push_back({});
    if (is_up_star) list.push_back(star);
  };
  if (shape.is_small() && shape.ups() != 0) {
    const int sign = shape.ups() > 0 ? 1 : -1;
    return list_for_ups(sign, shape == Shape::small(sign, 1),
                        [&] { return Shape::small(shape.ups() - sign, shape.nimber() ^ 1); });
  }
  if (shape.is_small() && shape.nimber() <= max_plain_nimber) {
    for (std::uint32_t n = 0; n < shape.nimber(); ++n) list.push_back({{}, Shape::small(0, n)});
    return;
  }
  const UpStar value = store_.up_star(shape);
  if (const int sign = value.ups.sign(); sign != 0) {
    return list_for_ups(sign, false,
                        [&] { return store_.shape({value.ups - sign, value.nimber ^ 1}); });
  }
  if (!rivals.empty()) {
    for (const Integer& n : critical_nimbers(rivals)) {
      if (n < value.nimber) list.push_back(nimber(n));
    }
    return;
  }
  if (value.nimber > max_value_options) {
    throw LimitError("this needs every option of *{}; the limit is {} options",
                     excerpt(to_string(value.nimber)), max_value_options);
  }
  for (Integer n = 0; n < value.nimber; ++n) list.push_back(nimber(n));
}

// For a leaf with nimber m they lie beside m, and by induction each level above the leaves moves
// them up by at most one.
std::vector<Integer> Algebra::critical_nimbers(std::span<const Game> games) {
  std::vector<Integer> leaves = {0};
  std::vector<Game> pending(games.begin(), games.end());
  boost::unordered_flat_set<std::uint32_t> seen;
  int depth = 0;
  while (!pending.empty()) {
    const Shape shape = pending.back().shape;
    pending.pop_back();
    if (!seen.insert(shape.bits).second) continue;
    if (shape.is_node()) {
      const Node& node = store_.node(shape);
      depth = std::max<int>(depth, node.depth);
      pending.insert(pending.end(), node.options().begin(), node.options().end());
    } else {
      leaves.push_back(store_.up_star(shape).nimber >> 1 << 1);
    }
  }
  std::sort(leaves.begin(), leaves.end());
  std::vector<Integer> critical;
  for (const Integer& leaf : leaves) {
    Integer n = critical.empty() || critical.back() < leaf ? leaf : critical.back() + 1;
    for (; n <= leaf + depth + 3; ++n) critical.push_back(n);
  }
  ticker_.tick(seen.size() + critical.size());
  return critical;
}

Game Algebra::remote_star(Game g) { return nimber(critical_nimbers({&g, 1}).back()); }

// Whether some move of `player` in g dominates every move in a nimber that is added to g.
bool Algebra::outweighs_nimbers(Game g, Player player) {
  return any_option(g, player, [&](Game option) {
    const Game gain = subtract(option, g);
    return std::ranges::all_of(critical_nimbers({&gain, 1}), [&](const Integer& n) {
      return n == 0 || at_least(player, gain, nimber(n));
    });
  });
}

Shape Algebra::add_up_stars(Shape g, Shape h) {
  if (g.is_small() && h.is_small() && std::abs(g.ups() + h.ups()) <= Shape::max_small) {
    return Shape::small(g.ups() + h.ups(), g.nimber() ^ h.nimber());
  }
  const UpStar a = store_.up_star(g);
  const UpStar b = store_.up_star(h);
  return store_.shape({a.ups + b.ups, a.nimber ^ b.nimber});
}

Game Algebra::add_shapes(Shape g, Shape h) {
  if (g.bits < h.bits) std::swap(g, h);
  if (!g.is_node()) return {{}, add_up_stars(g, h)};
  if (const Game* known = sums_.find(pair_key(g, h))) return *known;

  const DepthGuard guard(depth_);
  const Game first = {{}, g};
  const Game second = {{}, h};
  const bool large_nimber =
      !h.is_node() && (!h.is_small() || h.nimber() > max_plain_nimber) && as_nimber(second);
  std::array<Games, 2> sums;
  for (const Player player : both_players) {
    Games& list = sums[static_cast<int>(player)];
    for (const Game option : store_.node(g).options(player)) list.push_back(add(option, second));
    if (large_nimber && outweighs_nimbers(first, player)) continue;
    any_option(second, player, [&](Game option) {
      list.push_back(add(first, option));
      return false;
    });
  }
  const Game sum = from_options(sums[0], sums[1]);
  sums_.insert(pair_key(g, h), sum);
  return sum;
}

Game Algebra::negate_shape(Shape g) {
  if (g.is_small()) return {{}, Shape::small(-g.ups(), g.nimber())};
  if (!g.is_node()) {
    const UpStar value = store_.up_star(g);
    return up_star({-value.ups, value.nimber});
  }
  if (const auto known = negatives_.find(g.bits); known != negatives_.end()) return known->second;

  ticker_.tick();
  const Node& node = store_.node(g);
  Games options;
  for (const Player player : {Player::right, Player::left}) {
    for (const Game option : node.options(player)) options.push_back(negate(option));
  }
  const Stops stops = {{subtract({}, node.right_stop), node.wins_at_stop[1]},
                       {{}, node.wins_at_stop[0]}};
  const Game negative = intern(stops, {options.data(), options.size()}, node.counts[1]);
  negatives_.emplace(g.bits, negative);
  return negative;
}

// Numbers, ups and nimbers are added to each other first, since large ones may cancel.
Game Algebra::sum(Games terms) {
  Game leaves;
  for (Game& term : terms) {
    if (term.is_number_up_star()) leaves = add(leaves, std::exchange(term, {}));
  }
  Game total;
  for (const Game term : terms) total = add(total, term);
  return add(total, leaves);
}

Game Algebra::multiply(Game g, const Integer& times) {
  if (const auto x = as_number(g)) return number({x->numerator() * times, x->exponent()});
  if (times < 0) return multiply(negate(g), -times);
  Game product;
  for (std::size_t bit = bit_length(times); bit-- > 0;) {
    product = add(product, product);
    if (bit_test(times, bit)) product = add(product, g);
  }
  return product;
}

// Neither game is a number, so by the number avoidance theorem no move in the offsets matters.
bool Algebra::less_equal_by_options(Game g, Game h) {
  if (!g.shape.is_node() && !h.shape.is_node()) {
    return !stops({{}, add_up_stars(h.shape, negate_shape(g.shape).shape)}).right.wins;
  }
  const std::uint64_t key = pair_key(g.shape, h.shape);
  const Number shift = subtract(h.offset, g.offset);
  if (const Threshold* known = thresholds_.find(key)) {
    if (gap(shift, known->fails_at) <= 0) return false;
    if (gap(shift, known->holds_at) >= 0) return true;
  }
  ticker_.tick();
  const bool holds = !any_option(g, Player::left, {&h, 1}, [&](Game option) {
    return less_equal(h, option);
  }) && !any_option(h, Player::right, {&g, 1}, [&](Game option) { return less_equal(option, g); });

  if (Threshold* known = thresholds_.find(key)) {
    (holds ? known->holds_at : known->fails_at) = shift;
  } else if (holds) {
    thresholds_.insert(key, {{-Number::one}, shift});
  } else {
    const Number width = subtract(h.offset, stops(h).right.value);
    thresholds_.insert(key, {shift, add(width, {Number::one})});
  }
  return holds;
}

std::partial_ordering Algebra::compare(Game g, Game h) {
  if (g == h) return std::partial_ordering::equivalent;
  if (less_equal(g, h)) return std::partial_ordering::less;
  return less_equal(h, g) ? std::partial_ordering::greater : std::partial_ordering::unordered;
}

}  // namespace grundy
