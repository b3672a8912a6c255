// From a game's options to its canonical form.
#include <algorithm>
#include <bit>

#include <grundy/algebra/algebra.hpp>
#include <grundy/base/error.hpp>

namespace grundy {
namespace {

std::size_t top_bit(std::int64_t n) { return std::bit_width(static_cast<std::uint64_t>(n)) - 1; }
std::size_t top_bit(const Integer& n) { return msb(n); }

// The simplest number from `low` to `high`, all in fixed point with `point` binary places.
template <class T>
T simplest_between(const T& low, const T& high, std::size_t point) {
  if (high < 0) return -simplest_between<T>(-high, -low, point);
  if (low <= 0) return 0;
  const T below = low - 1;
  T integer = ((below >> point) + 1) << point;
  if (integer <= high) return integer;
  const std::size_t place = top_bit(T(below ^ high));
  return high >> place << place;
}

// The simplest number that neither player can beat by moving first. `scaled` must give even
// integers, so that a step of one excludes an end of the interval and nothing simpler.
template <class T, class Scale>
T simplest_fit(const std::optional<Stop>& left, const std::optional<Stop>& right, std::size_t point,
               Scale scaled) {
  T low = left ? T(scaled(left->value) + int{left->wins}) : T(0);
  T high = right ? T(scaled(right->value) - int{right->wins}) : T(0);
  if (!left) low = std::min<T>(high, 0) - (T(1) << point);
  if (!right) high = std::max<T>(low, 0) + (T(1) << point);
  return simplest_between(low, high, point);
}

Game simplest_number(Algebra& algebra, const std::optional<Stop>& left,
                     const std::optional<Stop>& right) {
  const Number low = left.value_or(Stop{}).value;
  const Number high = right.value_or(Stop{}).value;
  if (low.is_small() && high.is_small()) {
    const auto bits =
        simplest_fit<std::int64_t>(left, right, Number::point, [](Number x) { return x.bits; });
    const Number x = {static_cast<std::int32_t>(bits)};
    return x.bits == bits && x.is_small() ? Game{x, {}} : algebra.number({bits, Number::point});
  }
  const std::size_t point =
      std::max(algebra.dyadic(low).exponent(), algebra.dyadic(high).exponent()) + 1;
  const auto scaled = [&](Number x) { return algebra.dyadic(x).scaled(point); };
  return algebra.number({simplest_fit<Integer>(left, right, point, scaled), point});
}

// The best that `player` reaches by moving to one of `options`, with the opponent to start there.
template <Player player>
std::optional<Stop> best_stop(Algebra& algebra, std::span<const Game> options) {
  std::optional<Stop> best;
  for (const Game option : options) {
    const Stop reply = algebra.stops(option)[opponent(player)];
    const std::int64_t gap = best ? algebra.gap(reply.value, best->value) : 0;
    if (!best || (player == Player::left ? gap : -gap) + int{!reply.wins} > 0) {
      best = Stop{reply.value, !reply.wins};
    }
  }
  return best;
}

// The options are sorted, have Left stop 0, and are those of a canonical form.
std::optional<Shape> as_up_star(GameStore& store, std::span<const Game> left,
                                std::span<const Game> right) {
  const auto is_leaf = [](Game g) { return g.offset == Number{} && g.is_number_up_star(); };
  if (!std::ranges::all_of(left, is_leaf) || !std::ranges::all_of(right, is_leaf)) return {};
  for (const int sign : {1, -1}) {
    const auto own = sign > 0 ? left : right;
    const auto others = sign > 0 ? right : left;
    if (own[0] != Game{} || others.size() != 1) continue;
    if (own.size() == 2 && own[1] == star && others[0] == Game{}) return Shape::small(sign, 1);
    if (own.size() != 1 || others[0] == Game{}) continue;
    const UpStar next = store.up_star(others[0].shape);
    if (next.ups.sign() != -sign) return store.shape({next.ups + sign, next.nimber ^ 1});
  }
  if (!std::ranges::equal(left, right)) return {};
  const auto is_below_count = [&](Game g) {
    const UpStar value = store.up_star(g.shape);
    return value.ups == 0 && value.nimber < left.size();
  };
  if (!std::ranges::all_of(left, is_below_count)) return {};
  return store.shape({0, left.size()});
}

}  // namespace

// A game that is no number, given by its undominated options, while reversible ones are bypassed.
class Algebra::Form {
 public:
  Form(Algebra& algebra, const Stops& stops, std::span<const Game> left,
       std::span<const Game> right)
      : algebra_(algebra), stops_(stops), stamp_(++algebra.forms_ * 4) {
    for (const Game option : left) offer<Player::left>(options_, 0, option);
    left_count_ = options_.size();
    for (const Game option : right) offer<Player::right>(options_, left_count_, option);
  }

  Game canonical() {
    Games simplest;
    bypass<Player::left>(simplest);
    const std::size_t left_count = simplest.size();
    bypass<Player::right>(simplest);
    return algebra_.intern(stops_, {simplest.data(), simplest.size()}, left_count);
  }

 private:
  static constexpr int comparison_bits = 10;

  std::span<const Game> all_options() const { return {options_.data(), options_.size()}; }
  std::span<const Game> options(Player player) const {
    return player == Player::left ? all_options().first(left_count_)
                                  : all_options().subspan(left_count_);
  }

  // Adds `option` to the antichain that starts at list[first], unless it is dominated.
  template <Player player>
  void offer(Games& list, std::size_t first, Game option) {
    const std::int64_t gap =
        algebra_.gap(algebra_.stops(option)[player].value, stops_[player].value);
    if ((player == Player::left ? gap : -gap) < 0) return;  // the move to the stop dominates it
    algebra_.ticker_.tick((list.size() - first) / 16);
    for (std::size_t i = first; i < list.size(); ++i) {
      if (algebra_.at_least(player, list[i], option)) return;
    }
    const auto dominated = [&](Game kept) { return algebra_.at_least(player, option, kept); };
    list.erase(std::remove_if(list.begin() + first, list.end(), dominated), list.end());
    list.push_back(option);
  }

  // Appends the canonical options of `player`.
  template <Player player>
  void bypass(Games& list) {
    const std::size_t first = list.size();
    Games pending;
    for (const Game option : options(player)) {
      if (!reverses<player>(option, pending)) list.push_back(option);
    }
    while (!pending.empty()) {
      const Game option = pending.back();
      pending.pop_back();
      algebra_.ticker_.tick();
      if (!reverses<player>(option, pending)) offer<player>(list, first, option);
    }
  }

  // If `option` is reversible, adds its replacements to `pending`. A number that would reverse, or
  // replace through a number, falls short of the stop and so is dominated anyway.
  template <Player player>
  bool reverses(Game option, Games& pending) {
    if (option.is_number()) return false;
    return algebra_.any_option(option, opponent(player), all_options(), [&](Game reply) {
      if (!at_least<player>(reply)) return false;
      if (reply.is_number()) return true;
      algebra_.any_option(reply, player, [&](Game replacement) {
        if (std::ranges::find(pending, replacement) == pending.end())
          pending.push_back(replacement);
        return false;
      });
      return true;
    });
  }

  // Whether this game is at least as good as `h` for `player`.
  template <Player player>
  bool at_least(Game h) {
    const Stops other = algebra_.stops(h);
    const auto known = player == Player::left ? algebra_.less_equal_by_stops(other, stops_)
                                              : algebra_.less_equal_by_stops(stops_, other);
    return known ? *known : at_least_by_options<player>(h);
  }

  template <Player player>
  bool at_least_by_options(Game h) {
    auto& comparisons = algebra_.form_comparisons_;
    if (comparisons.empty()) comparisons.resize(1 << comparison_bits);
    const std::uint64_t stamp = stamp_ + 2 * static_cast<int>(player);
    FormComparison& slot =
        comparisons[(h.bits() + stamp) * 0x9e3779b97f4a7c15 >> (64 - comparison_bits)];
    if (slot.game == h && slot.stamp / 2 == stamp / 2) return slot.stamp % 2 == 1;

    algebra_.ticker_.tick();
    const bool holds =
        std::ranges::none_of(options(opponent(player)),
                             [&](Game option) { return algebra_.at_least(player, h, option); }) &&
        !algebra_.any_option(h, player, all_options(),
                             [&](Game option) { return at_least<opponent(player)>(option); });
    slot = {h, stamp + holds};
    return holds;
  }

  Algebra& algebra_;
  Stops stops_;
  std::uint64_t stamp_;  // marks this form's entries among the algebra's form comparisons
  Games options_;
  std::size_t left_count_;
};

Game Algebra::from_options(std::span<const Game> left, std::span<const Game> right) {
  ticker_.tick(1 + left.size() + right.size());
  if (steps() > last_step) throw OutOfSteps();
  const auto low = best_stop<Player::left>(*this, left);
  const auto high = best_stop<Player::right>(*this, right);
  // The simplicity theorem: if any number fits between the options, the game is the simplest one.
  if (!low || !high || gap(low->value, high->value) + (low->wins || high->wins) <= 0) {
    return simplest_number(*this, low, high);
  }
  return Form(*this, {*low, *high}, left, right).canonical();
}

// The game with these canonical options, of which the first `left_count` are Left's.
Game Algebra::intern(const Stops& stops, std::span<Game> options, std::size_t left_count) {
  const Number offset = stops.left.value;
  const std::span<Game> left = options.first(left_count);
  const std::span<Game> right = options.subspan(left_count);
  if (std::max(left.size(), right.size()) > max_value_options) {
    throw LimitError("a canonical form has more than {} options", max_value_options);
  }
  for (Game& option : options) option.offset = subtract(option.offset, offset);
  for (const std::span<Game> side : {left, right}) {
    std::sort(side.begin(), side.end(), [](Game a, Game b) { return a.bits() < b.bits(); });
  }
  if (offset == stops.right.value) {
    if (const auto shape = as_up_star(store_, left, right)) return {offset, *shape};
  }
  Node header = {};
  header.right_stop = subtract(stops.right.value, offset);
  header.counts = {static_cast<std::uint16_t>(left.size()),
                   static_cast<std::uint16_t>(right.size())};
  header.wins_at_stop = {stops.left.wins, stops.right.wins};
  return {offset, store_.intern(header, options)};
}

}  // namespace grundy
