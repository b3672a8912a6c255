// Thermographs: the stops of a game as it cools.
#pragma once

#include <cstdint>
#include <unordered_map>
#include <vector>

#include <grundy/algebra/algebra.hpp>

namespace grundy {

struct WallPoint {
  Dyadic temperature;
  Dyadic value;

  bool operator==(const WallPoint&) const = default;
};

// The corners of one wall from temperature 0 upwards. It is vertical above the last.
using Wall = std::vector<WallPoint>;

struct Thermograph {
  Wall left;
  Wall right;
  Dyadic mean;
  Dyadic temperature;  // -1/2^n for a number with denominator 2^n

  const Wall& wall(Player player) const { return player == Player::left ? left : right; }
};

// Computes thermographs, and remembers those of the subpositions that it meets.
class Thermography {
 public:
  explicit Thermography(Algebra& algebra) : algebra_(algebra), ticker_(algebra.limits()) {}

  Thermograph operator()(Game g);

 private:
  const Thermograph& of_node(Shape shape);
  Wall best_wall(Shape shape, Player player);

  Algebra& algebra_;
  Ticker ticker_;
  std::unordered_map<std::uint32_t, Thermograph> known_;
};

inline Thermograph thermograph(Algebra& algebra, Game g) { return Thermography(algebra)(g); }

}  // namespace grundy
