#include <algorithm>

#include <grundy/algebra/thermograph.hpp>

namespace grundy {
namespace {

// Every segment of a wall has slope -1, 0 or 1.
int slope(const WallPoint& from, const WallPoint& to) { return (to.value - from.value).sign(); }

Dyadic times(int sign, const Dyadic& x) { return sign == 0 ? Dyadic() : sign > 0 ? x : -x; }

Dyadic value_at(const Wall& wall, const Dyadic& t) {
  std::size_t i = 0;
  while (i + 1 < wall.size() && wall[i + 1].temperature <= t) ++i;
  if (i + 1 == wall.size()) return wall[i].value;
  return wall[i].value + times(slope(wall[i], wall[i + 1]), t - wall[i].temperature);
}

// Appends a point, keeping only corners.
void extend(Wall& wall, const WallPoint& point) {
  const std::size_t n = wall.size();
  if (n >= 2 && slope(wall[n - 2], wall[n - 1]) == slope(wall[n - 1], point)) wall.pop_back();
  wall.push_back(point);
}

std::vector<Dyadic> corner_temperatures(const Wall& a, const Wall& b) {
  std::vector<Dyadic> all;
  for (const Wall* wall : {&a, &b}) {
    for (const WallPoint& point : *wall) {
      const auto place = std::lower_bound(all.begin(), all.end(), point.temperature);
      if (place == all.end() || *place != point.temperature) all.insert(place, point.temperature);
    }
  }
  return all;
}

// The maximum of two Right walls (sign 1), or the minimum of two Left walls (sign -1). Where they
// cross, their slopes differ by one.
Wall envelope(const Wall& a, const Wall& b, int sign) {
  Wall result;
  Dyadic last_t;
  Dyadic last_lead;
  for (const Dyadic& t : corner_temperatures(a, b)) {
    const Dyadic x = value_at(a, t);
    const Dyadic lead = x - value_at(b, t);
    if (lead.sign() * last_lead.sign() < 0) {
      const Dyadic crossing = last_t + times(last_lead.sign(), last_lead);
      extend(result, {crossing, value_at(a, crossing)});
    }
    extend(result, {t, lead.sign() == sign ? x : x - lead});
    last_t = t;
    last_lead = lead;
  }
  return result;
}

// The least t at which left(t) - t and right(t) + t meet.
Dyadic freezing_point(const Wall& left, const Wall& right) {
  const auto width = [&](const Dyadic& t) {
    return value_at(left, t) - value_at(right, t) - t - t;
  };
  Dyadic last;
  for (const Dyadic& t : corner_temperatures(left, right)) {
    if (width(t).sign() > 0) {
      last = t;
      continue;
    }
    const bool one_side_is_vertical = width(last) - width(t) == t - last;
    return last + (one_side_is_vertical ? width(last) : width(last).half());
  }
  return last + width(last).half();
}

// The options' wall, taxed by the temperature and cut off where the mast begins.
Wall taxed(const Wall& wall, int sign, const Dyadic& top) {
  Wall result;
  for (const auto& [t, x] : wall) {
    if (t < top) extend(result, {t, x - times(sign, t)});
  }
  extend(result, {top, value_at(wall, top) - times(sign, top)});
  return result;
}

Wall shifted(Wall wall, const Dyadic& x) {
  for (WallPoint& point : wall) point.value = point.value + x;
  return wall;
}

}  // namespace

Thermograph Thermography::operator()(Game g) {
  const Dyadic x = algebra_.dyadic(g.offset);
  if (g.is_number_up_star()) {
    const Wall mast = {{0, x}};
    return {mast, mast, x, g.is_number() ? Dyadic(-1, x.exponent()) : Dyadic()};
  }
  const Thermograph& base = of_node(g.shape);
  return {shifted(base.left, x), shifted(base.right, x), base.mean + x, base.temperature};
}

Wall Thermography::best_wall(Shape shape, Player player) {
  Wall best;
  for (const Game option : algebra_.store().node(shape).options(player)) {
    ticker_.tick(16);
    const Dyadic x = algebra_.dyadic(option.offset);
    Wall wall = option.is_number_up_star()
                    ? Wall{{0, x}}
                    : shifted(of_node(option.shape).wall(opponent(player)), x);
    best = best.empty() ? std::move(wall) : envelope(best, wall, player == Player::left ? 1 : -1);
  }
  return best;
}

const Thermograph& Thermography::of_node(Shape shape) {
  if (const auto found = known_.find(shape.bits); found != known_.end()) return found->second;
  const Wall left = best_wall(shape, Player::left);
  const Wall right = best_wall(shape, Player::right);
  const Dyadic top = freezing_point(left, right);
  return known_[shape.bits] = {taxed(left, 1, top), taxed(right, -1, top),
                               value_at(left, top) - top, top};
}

}  // namespace grundy
