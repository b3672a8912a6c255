// What the win/loss search needs to know about a value in order to bound a sum and order its moves.
#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

#include <boost/unordered/unordered_flat_map.hpp>

#include <grundy/algebra/algebra.hpp>

namespace grundy::proof {

// A lower bound on a game's worth to a player, in fixed point. The lowest bits count
// infinitesimals, so a sum of bounds is at least 0 only if the sum of the games is.
using Bound = std::int64_t;

inline constexpr Bound bound_of_one = Bound{Number::one} << 12;
inline constexpr Bound unbounded = -(Bound{1} << 50);

template <class T>
using PerPlayer = std::array<T, 2>;

constexpr int index(Player player) { return static_cast<int>(player); }
constexpr int sign(Player player) { return player == Player::left ? 1 : -1; }

// Of a shape: a value that is no number and whose Left stop is 0.
struct Profile {
  struct Option {
    Number offset;
    const Profile* profile;  // none for a number
  };

  Shape shape;
  std::uint32_t complexity;  // about the size of its game tree
  int mean;                  // roughly, in the unit of estimates
  PerPlayer<Bound> least;
  bool all_small;
  PerPlayer<std::vector<Option>> options;
  mutable std::optional<Game> weight = {};
};

// One thread's profiles. They never move.
class Profiles {
 public:
  explicit Profiles(Algebra& algebra) : algebra_(algebra) {}

  // None for the shape of a number. Throws Unsuited if the value is very deep or very wide.
  const Profile* of(Shape shape);

  // The atomic weight of an all-small shape.
  Game weight(const Profile& profile);

  Bound least(Number x, Player player) const {
    return x.is_small() ? sign(player) * (x.bits * (bound_of_one / Number::one))
                        : least_of_large(x, player);
  }

  int estimate(Number x) const;

  // Left's lead, in ups where the game is all small and `by_weight` is set.
  int estimate(const Profile& profile, bool by_weight);

 private:
  Profile make(Shape shape);
  Bound least_of_large(Number x, Player player) const;

  Algebra& algebra_;
  std::deque<Profile> profiles_;
  boost::unordered_flat_map<std::uint32_t, const Profile*> by_shape_;
};

}  // namespace grundy::proof
