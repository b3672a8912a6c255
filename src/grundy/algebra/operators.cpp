#include <algorithm>
#include <functional>
#include <vector>

#include <boost/unordered/unordered_flat_map.hpp>
#include <boost/unordered/unordered_flat_set.hpp>

#include <grundy/algebra/operators.hpp>
#include <grundy/algebra/thermograph.hpp>
#include <grundy/base/error.hpp>

namespace grundy {
namespace {

// A function of games that `step` defines by recursion, computed once for each subposition.
class Recursion {
 public:
  using Step = std::function<Game(Recursion&, Game)>;

  Recursion(Algebra& algebra, Step step)
      : algebra_(algebra), ticker_(algebra.limits()), step_(std::move(step)) {}

  Game operator()(Game g) {
    if (const auto found = known_.find(g); found != known_.end()) return found->second;
    const DepthGuard guard(depth_);
    ticker_.tick(16);
    const Game result = step_(*this, g);
    known_.emplace(g, result);
    return result;
  }

  // The images of a player's options, each with each of `gains` added in that player's favour.
  Games options(Game g, Player player, const Games& gains = {Game{}}) {
    Games images;
    for (const Game option : algebra_.options(g, player)) {
      const Game image = (*this)(option);
      for (const Game gain : gains) {
        images.push_back(
            algebra_.add(image, player == Player::left ? gain : algebra_.negate(gain)));
      }
    }
    return images;
  }

  // {f(G^L) + gain | f(G^R) - gain}
  Game with_gains(Game g, const Games& gains) {
    return algebra_.from_options(options(g, Player::left, gains), options(g, Player::right, gains));
  }

 private:
  Algebra& algebra_;
  Ticker ticker_;
  Step step_;
  boost::unordered_flat_map<Game, Game> known_;
  int depth_ = 0;
};

// The options of all nodes under g, each relative to its own node.
std::vector<Game> stored_options(Algebra& algebra, Game g) {
  std::vector<Game> found = {g};
  boost::unordered_flat_set<std::uint32_t> seen;
  for (std::size_t i = 0; i < found.size(); ++i) {
    const Shape shape = found[i].shape;
    if (!shape.is_node() || !seen.insert(shape.bits).second) continue;
    for (const Game option : algebra.store().node(shape).options()) found.push_back(option);
  }
  return found;
}

bool is_numberish(Algebra& algebra, Game g) { return algebra.stops(g).right.value == g.offset; }

// Removes each game that `at_least` finds to be no better than another.
template <class AtLeast>
Games maximal(const Games& games, AtLeast at_least) {
  Games best;
  for (const Game g : games) {
    if (std::ranges::any_of(best, [&](Game kept) { return at_least(kept, g); })) continue;
    const auto dominated = [&](Game kept) { return at_least(g, kept); };
    best.erase(std::remove_if(best.begin(), best.end(), dominated), best.end());
    best.push_back(g);
  }
  return best;
}

Integer leaf_birthday(const Dyadic& x, const UpStar& rest) {
  const Integer whole = (x.sign() < 0 ? -x : x).floor();
  const Integer days = x.is_integer() ? whole : whole + 1 + x.exponent();
  if (rest.ups == 0) return days + rest.nimber;
  // Each up but the last adds a day and flips the nimber's low bit; up star is born on day 2.
  const Integer ups = abs(rest.ups);
  const Integer last = rest.nimber ^ (ups % 2);
  return days + ups + (last == 0 ? 1 : last);
}

Game multiply_by_unit(Algebra& algebra, Game g, Game unit, const Games& gains) {
  return Recursion(algebra, [&](Recursion& self, Game h) {
    const auto n = algebra.as_integer(h);
    return n ? algebra.multiply(unit, *n) : self.with_gains(h, gains);
  })(g);
}

// The integer furthest in `player`'s favour that no option of the opponent is as bad as.
Game furthest_integer(Algebra& algebra, Player player, const Games& replies) {
  const int step = player == Player::left ? 1 : -1;
  const auto fits = [&](const Integer& n) {
    return std::ranges::none_of(
        replies, [&](Game reply) { return algebra.at_least(player, algebra.number(n), reply); });
  };
  Integer n = algebra.stop(replies[0], player).floor() + 2 * step;
  for (const Game reply : replies) {
    const Integer bound = algebra.stop(reply, player).floor() + 2 * step;
    if ((bound - n).sign() == -step) n = bound;
  }
  while (!fits(n)) n -= step;
  return algebra.number(n);
}

// The atomic weight calculus. It is a theorem for all-small games, and a guess for others.
Game calculated_weight(Algebra& algebra, Game g) {
  return Recursion(algebra, [&](Recursion& self, Game h) {
    if (h.is_number_up_star()) return algebra.number(algebra.store().up_star(h.shape).ups);
    const Games left = self.options(h, Player::left, {algebra.integer(-2)});
    const Games right = self.options(h, Player::right, {algebra.integer(-2)});
    return weight_from_options(algebra, h, left, right);
  })(g);
}

}  // namespace

Integer birthday(Algebra& algebra, Game g) {
  const Game day = Recursion(algebra, [&](Recursion& self, Game h) {
    if (h.is_number_up_star()) {
      return algebra.number(
          leaf_birthday(algebra.dyadic(h.offset), algebra.store().up_star(h.shape)));
    }
    Games days = self.options(h, Player::left);
    for (const Game other : self.options(h, Player::right)) days.push_back(other);
    return algebra.from_options(days, {});  // one more than the greatest
  })(g);
  return *algebra.as_integer(day);
}

bool is_all_small(Algebra& algebra, Game g) {
  return std::ranges::all_of(stored_options(algebra, g),
                             [](Game option) { return option.offset == Number{}; });
}

Game cool(Algebra& algebra, Game g, const Dyadic& t) {
  if (t <= -1) throw InputError("a game can be cooled only by more than -1");
  if (t == 0) return g;
  Thermography thermography(algebra);
  const Game tax = algebra.number(-t);
  return Recursion(algebra, [&](Recursion& self, Game h) {
    const Thermograph graph = thermography(h);
    return t > graph.temperature ? algebra.number(graph.mean) : self.with_gains(h, {tax});
  })(g);
}

Game heat(Algebra& algebra, Game g, Game t) {
  return Recursion(algebra, [&](Recursion& self, Game h) {
    return h.is_number() ? h : self.with_gains(h, {t});
  })(g);
}

Game overheat(Algebra& algebra, Game g, Game s, Game t) {
  return multiply_by_unit(algebra, g, s, {t});
}

Game norton_product(Algebra& algebra, Game g, Game unit) {
  if (!(algebra.compare(unit, {}) > 0)) {
    throw InputError("the unit of a Norton product must be greater than 0");
  }
  Games gains;
  for (const Player player : both_players) {
    for (const Game gain : incentives(algebra, unit, player)) {
      gains.push_back(algebra.add(unit, gain));
    }
  }
  return multiply_by_unit(algebra, g, unit, gains);
}

Game ordinal_sum(Algebra& algebra, Game base, Game branch) {
  const auto m = algebra.as_nimber(base);
  const auto n = algebra.as_nimber(branch);
  if (m && n) return algebra.nimber(*m + *n);
  if (base.is_number() && n) return algebra.add(base, branch);
  return Recursion(algebra, [&](Recursion& self, Game h) {
    const auto options = [&](Player player) {
      Games list = self.options(h, player);
      for (const Game option : algebra.options(base, player)) list.push_back(option);
      return list;
    };
    return algebra.from_options(options(Player::left), options(Player::right));
  })(branch);
}

Game weight_from_options(Algebra& algebra, Game g, const Games& left, const Games& right) {
  const Game weight = algebra.from_options(left, right);
  if (!algebra.as_integer(weight)) return weight;
  const auto order = algebra.compare(g, algebra.remote_star(g));
  if (order > 0) return furthest_integer(algebra, Player::left, right);
  return order < 0 ? furthest_integer(algebra, Player::right, left) : Game{};
}

Game atomic_weight(Algebra& algebra, Game g) {
  if (g.offset != Number{} || !is_numberish(algebra, g)) {
    throw InputError(
        "only an infinitesimal has an atomic weight, and this game's stops are {} and {}",
        excerpt(to_string(algebra.stop(g, Player::left))),
        excerpt(to_string(algebra.stop(g, Player::right))));
  }
  const Game weight = calculated_weight(algebra, g);
  if (is_all_small(algebra, g)) return weight;
  // G has weight W just when G - W.up lies between down and up, each plus a remote star.
  const Game rest = algebra.subtract(g, norton_product(algebra, weight, up));
  const Game bound = algebra.add(up, algebra.remote_star(rest));
  if (algebra.less_equal(rest, bound) && algebra.less_equal(algebra.negate(bound), rest)) {
    return weight;
  }
  throw InputError("this game is not all small, and the atomic weight calculus fails for it");
}

// Grossman and Siegel: simplify as usual, but with the order taken up to infinitesimals.
Game reduced(Algebra& algebra, Game g) {
  // Every stop of a difference of subpositions is a multiple of twice this margin.
  std::size_t exponent = 0;
  for (const Game option : stored_options(algebra, g)) {
    exponent = std::max(exponent, algebra.dyadic(option.offset).exponent());
  }
  const Game margin = algebra.number({1, exponent + 1});
  const auto nearly_at_least = [&](Player player, Game a, Game b) {
    return player == Player::left ? algebra.less_equal(b, algebra.add(a, margin))
                                  : algebra.less_equal(a, algebra.add(b, margin));
  };
  return Recursion(algebra, [&](Recursion& self, Game h) {
    if (is_numberish(algebra, h)) return Game{h.offset, {}};
    const auto options = [&](Player player) {
      Games kept;
      for (Games pending = self.options(h, player); !pending.empty();) {
        const Game option = pending.back();
        pending.pop_back();
        const auto bypass = [&](Game reply) {
          if (!nearly_at_least(player, h, reply)) return false;
          for (const Game next : algebra.options(reply, player)) pending.push_back(next);
          return true;
        };
        if (option.is_number() || !algebra.any_option(option, opponent(player), bypass)) {
          kept.push_back(option);
        }
      }
      return maximal(kept, [&](Game a, Game b) { return nearly_at_least(player, a, b); });
    };
    return algebra.from_options(options(Player::left), options(Player::right));
  })(g);
}

Games incentives(Algebra& algebra, Game g, Player player) {
  Games gains;
  for (const Game option : algebra.options(g, player)) {
    gains.push_back(player == Player::left ? algebra.subtract(option, g)
                                           : algebra.subtract(g, option));
  }
  return maximal(gains, [&](Game a, Game b) { return algebra.less_equal(b, a); });
}

Game tiny(Algebra& algebra, Game g) {
  const Games zero = {Game{}};
  return algebra.from_options(zero, {algebra.from_options(zero, {algebra.negate(g)})});
}

Game up_power_sum(Algebra& algebra, const Integer& n) {
  Game sum;
  for (int i = 0; i < n; ++i) sum = algebra.from_options(Games{sum}, Games{star});
  return sum;
}

Game up_power(Algebra& algebra, const Integer& n) {
  return algebra.from_options(Games{Game{}},
                              Games{algebra.subtract(star, up_power_sum(algebra, n - 1))});
}

}  // namespace grundy
