// The ordered group of short games: canonical forms, sums, negatives and comparison.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include <boost/container/small_vector.hpp>
#include <boost/unordered/unordered_flat_map.hpp>

#include <grundy/algebra/game_store.hpp>
#include <grundy/algebra/lossy_cache.hpp>

namespace grundy {

using Games = boost::container::small_vector<Game, 16>;

// The number at which play ends when one player starts and both stop as soon as they can.
struct Stop {
  Number value;
  bool wins = false;  // whether that player, moving first, wins the game less `value`
};

struct Stops {
  Stop left;
  Stop right;

  const Stop& operator[](Player player) const { return player == Player::left ? left : right; }
};

// One thread's access to the context's store, with its own bounded caches. Get the asking thread's
// from algebra_of(); each further thread makes one.
class Algebra {
 public:
  Algebra(Limits& limits, GameStore& store);

  Limits& limits() { return limits_; }
  GameStore& store() { return store_; }

  // Work is counted in steps, and one past `last_step` throws OutOfSteps.
  struct OutOfSteps {};
  std::uint64_t steps() const { return ticker_.steps(); }
  std::uint64_t last_step = std::numeric_limits<std::uint64_t>::max();

  // --- Making values

  Game number(const Dyadic& x) { return {store_.number(x), {}}; }
  Game integer(int n);
  Game nimber(const Integer& n) { return up_star({0, n}); }
  Game up_star(const UpStar& value) { return {{}, store_.shape(value)}; }

  // The value of {left | right}.
  Game from_options(std::span<const Game> left, std::span<const Game> right);
  Game from_options(const Games& left, const Games& right) {
    return from_options(std::span(left.data(), left.size()), std::span(right.data(), right.size()));
  }
  // The same, with the options of `player` given first.
  Game from_options(Player player, const Games& own, const Games& others) {
    return player == Player::left ? from_options(own, others) : from_options(others, own);
  }

  // --- Taking them apart

  Dyadic dyadic(Number x) const { return store_.dyadic(x); }
  std::optional<Dyadic> as_number(Game g) const;
  std::optional<Integer> as_integer(Game g) const;
  std::optional<Integer> as_nimber(Game g) const;

  // The canonical options. Throws LimitError for a nimber with too many to list.
  Games options(Game g, Player player);

  // Whether test(option) holds for some canonical option of a game that is no number.
  template <class Test>
  bool any_option(Game g, Player player, Test test) {
    return any_option(g, player, {}, test);
  }

  Stops stops(Game g) {
    if (!g.shape.is_node()) {
      if (!g.shape.is_small()) [[unlikely]]
        return large_up_star_stops(g);
      const int ups = g.shape.ups();
      const std::uint32_t nimber = g.shape.nimber();
      return {{g.offset, !is_nonnegative(-ups, nimber)}, {g.offset, !is_nonnegative(ups, nimber)}};
    }
    const Node& node = store_.node(g.shape);
    return {{g.offset, node.wins_at_stop[0]},
            {add(g.offset, node.right_stop), node.wins_at_stop[1]}};
  }
  Dyadic stop(Game g, Player first) { return dyadic(stops(g)[first].value); }

  // The n, in order from 0, at which the comparison of *n with one of `games`, or with a game that
  // has them as options, can differ from that of *(n-1).
  std::vector<Integer> critical_nimbers(std::span<const Game> games);

  // A nimber that compares with `g` as all greater nimbers do.
  Game remote_star(Game g);

  // --- The group

  Game add(Game g, Game h) {
    const Number offset = add(g.offset, h.offset);
    if (g.is_number() || h.is_number()) return {offset, {g.shape.bits | h.shape.bits}};
    return translate(add_shapes(g.shape, h.shape), offset);
  }
  Game negate(Game g) {
    const Number offset = subtract({}, g.offset);
    return g.is_number() ? Game{offset, {}} : translate(negate_shape(g.shape), offset);
  }
  Game subtract(Game g, Game h) { return add(g, negate(h)); }
  Game sum(Games terms);
  Game multiply(Game g, const Integer& times);
  Game translate(Game g, Number x) { return {add(g.offset, x), g.shape}; }

  // --- The order

  bool less_equal(Game g, Game h) {
    if (g.shape == h.shape) return gap(g.offset, h.offset) <= 0;
    if (gap(g.offset, h.offset) > 0) return false;
    if (const auto known = less_equal_by_stops(stops(g), stops(h))) return *known;
    return less_equal_by_options(g, h);
  }
  // Whether `g` is at least as good as `h` for `player`.
  bool at_least(Player player, Game g, Game h) {
    return player == Player::left ? less_equal(h, g) : less_equal(g, h);
  }
  std::partial_ordering compare(Game g, Game h);
  bool wins(Game g, Player first) { return !at_least(opponent(first), g, {}); }
  Outcome outcome(Game g) {
    return {win_if(wins(g, Player::left)), win_if(wins(g, Player::right))};
  }

  // Whether G <= H, where their stops settle it. They always do if either is a number.
  std::optional<bool> less_equal_by_stops(const Stops& g, const Stops& h) const {
    if (gap(g.left.value, h.left.value) + g.left.wins - h.left.wins > 0) return false;
    if (gap(g.right.value, h.right.value) - g.right.wins + h.right.wins > 0) return false;
    if (gap(g.left.value, h.right.value) + (g.left.wins || h.right.wins) <= 0) return true;
    return std::nullopt;
  }

  // --- Numbers by handle

  Number add(Number x, Number y) {
    Number sum;
    if (both_small(x, y) && !__builtin_add_overflow(x.bits, y.bits, &sum.bits)) [[likely]]
      return sum;
    return add_large(x, y, false);
  }
  Number subtract(Number x, Number y) {
    Number difference;
    if (both_small(x, y) && !__builtin_sub_overflow(x.bits, y.bits, &difference.bits)) [[likely]]
      return difference;
    return add_large(x, y, true);
  }
  // An even integer with the sign of x - y, so that adding 1 breaks only ties.
  std::int64_t gap(Number x, Number y) const {
    if (both_small(x, y)) [[likely]]
      return std::int64_t{x.bits} - y.bits;
    return gap_large(x, y);
  }

 private:
  class Form;

  // What is known of the numbers d with g <= h + d, for two shapes.
  struct Threshold {
    Number fails_at;
    Number holds_at;
  };
  struct FormComparison {
    Game game;
    std::uint64_t stamp = 0;
  };

  static bool both_small(Number x, Number y) { return ((x.bits | y.bits) & 1) == 0; }

  // Up exceeds every nimber but star, and two ups exceed them all.
  template <class Ups, class Nimber>
  static bool is_nonnegative(const Ups& ups, const Nimber& nimber) {
    return ups >= 2 || (ups == 1 && nimber != 1) || (ups == 0 && nimber == 0);
  }

  // With `rivals`, a large nimber gives only enough options to decide whether some option is at
  // most, or at least, a game that is among the rivals or has them as its options.
  template <class Test>
  bool any_option(Game g, Player player, std::span<const Game> rivals, Test test) {
    Games listed;
    std::span<const Game> options;
    if (g.shape.is_node()) {
      options = store_.node(g.shape).options(player);
    } else {
      list_up_star_options(g.shape, player, rivals, listed);
      options = {listed.data(), listed.size()};
    }
    for (const Game option : options) {
      if (test(translate(option, g.offset))) return true;
    }
    return false;
  }

  void list_up_star_options(Shape shape, Player player, std::span<const Game> rivals, Games& list);
  bool outweighs_nimbers(Game g, Player player);
  Stops large_up_star_stops(Game g) const;
  Number add_large(Number x, Number y, bool negate_y);
  std::int64_t gap_large(Number x, Number y) const;
  Game add_shapes(Shape g, Shape h);
  Shape add_up_stars(Shape g, Shape h);
  Game negate_shape(Shape g);
  bool less_equal_by_options(Game g, Game h);
  Game intern(const Stops& stops, std::span<Game> options, std::size_t left_count);

  Limits& limits_;
  GameStore& store_;
  Ticker ticker_;
  LossyCache<Game> sums_;
  LossyCache<Threshold> thresholds_;
  boost::unordered_flat_map<std::uint32_t, Game> negatives_;  // at most one for each node
  std::vector<FormComparison> form_comparisons_;
  std::uint64_t forms_ = 0;
  int depth_ = 0;
};

// The algebra of the thread that asks the context its questions. Context::drop_caches() destroys
// it, along with every value that was not given to GameStore::keep().
Algebra& algebra_of(Context& context);

// Counts the levels of a recursion through values, and throws LimitError before the stack is full.
class DepthGuard {
 public:
  explicit DepthGuard(int& depth);
  DepthGuard(const DepthGuard&) = delete;
  DepthGuard& operator=(const DepthGuard&) = delete;
  ~DepthGuard() { --depth_; }

 private:
  int& depth_;
};

}  // namespace grundy
