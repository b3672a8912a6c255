#include <algorithm>
#include <cstdlib>

#include <grundy/algebra/operators.hpp>
#include <grundy/solve/proof/profile.hpp>
#include <grundy/solve/proof/space.hpp>

namespace grundy::proof {

const Profile* Profiles::of(Shape shape) {
  if (shape.bits == 0) return nullptr;
  if (const auto found = by_shape_.find(shape.bits); found != by_shape_.end()) return found->second;
  constexpr int most = 255;
  const bool suits =
      shape.is_node() ? algebra_.store().node(shape).depth <= most
                      : shape.is_small() && shape.nimber() <= most && std::abs(shape.ups()) <= most;
  if (!suits) throw Unsuited{};
  const Profile* const profile = &profiles_.emplace_back(make(shape));
  return by_shape_[shape.bits] = profile;
}

Profile Profiles::make(Shape shape) {
  const Game game = {{}, shape};
  const Stops stops = algebra_.stops(game);
  Profile profile = {shape, 1, 0, {}, true, {}};
  for (const Player player : both_players) {
    // A player is sure of the stop that the opponent reaches by starting, less an infinitesimal
    // if he wins there.
    const Stop& stop = stops[opponent(player)];
    profile.least[index(player)] = least(stop.value, player) - stop.wins;
    int best = std::numeric_limits<int>::min();
    for (const Game option : algebra_.options(game, player)) {
      const Profile* const inner = of(option.shape);
      profile.options[index(player)].push_back({option.offset, inner});
      profile.complexity = std::min(profile.complexity + (inner ? inner->complexity : 1), 1U << 30);
      profile.all_small &= option.offset == Number{} && (!inner || inner->all_small);
      best = std::max(best, sign(player) * (estimate(option.offset) + (inner ? inner->mean : 0)));
    }
    profile.mean += sign(player) * best;
  }
  profile.mean = std::clamp(profile.mean / 2, estimate(stops.right.value), 0);
  if (!shape.is_node()) profile.complexity = 1;
  return profile;
}

Game Profiles::weight(const Profile& profile) {
  if (profile.weight) return *profile.weight;
  if (!profile.shape.is_node()) return *(profile.weight = algebra_.integer(profile.shape.ups()));
  PerPlayer<Games> weights;
  for (const Player player : both_players) {
    for (const Profile::Option& option : profile.options[index(player)]) {
      weights[index(player)].push_back(algebra_.add(
          option.profile ? weight(*option.profile) : Game{}, algebra_.integer(-2 * sign(player))));
    }
  }
  return *(profile.weight =
               weight_from_options(algebra_, {{}, profile.shape}, weights[0], weights[1]));
}

int Profiles::estimate(Number x) const {
  constexpr Bound far = Bound{1} << 20;
  return std::clamp(least(x, Player::left) / (bound_of_one / move_worth), -far, far);
}

int Profiles::estimate(const Profile& profile, bool by_weight) {
  if (!by_weight || !profile.all_small) return profile.mean;
  const Stops stops = algebra_.stops(weight(profile));
  return (estimate(stops.left.value) + estimate(stops.right.value)) / 2;
}

Bound Profiles::least_of_large(Number x, Player player) const {
  constexpr int far = 1 << 16;
  const Dyadic worth = player == Player::left ? algebra_.dyadic(x) : -algebra_.dyadic(x);
  if (worth < -far) return unbounded;
  return worth > far ? far * bound_of_one : worth.floor().convert_to<Bound>() * bound_of_one;
}

}  // namespace grundy::proof
