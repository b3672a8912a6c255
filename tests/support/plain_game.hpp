// Game trees played straight from the definitions, as the oracle for the algebra.
#pragma once

#include <array>
#include <map>
#include <utility>
#include <vector>

#include <grundy/algebra/algebra.hpp>

#include "support/random.hpp"

namespace grundy::testing {

// A game is an index into a list of unsimplified forms.
class PlainGames {
 public:
  explicit PlainGames(Algebra& algebra) : algebra_(algebra) {}

  int make(std::vector<int> left, std::vector<int> right) {
    forms_.push_back({std::move(left), std::move(right)});
    return static_cast<int>(forms_.size()) - 1;
  }

  // The whole tree of a value, with numbers and nimbers expanded.
  int expand(Game g) {
    if (const auto found = expanded_.find(g.bits()); found != expanded_.end()) return found->second;
    std::array<std::vector<int>, 2> sides;
    for (const Player player : both_players) {
      for (const Game option : algebra_.options(g, player)) {
        sides[static_cast<int>(player)].push_back(expand(option));
      }
    }
    return expanded_[g.bits()] = make(sides[0], sides[1]);
  }

  int add(int g, int h) {
    if (const auto found = sums_.find({g, h}); found != sums_.end()) return found->second;
    std::array<std::vector<int>, 2> sides;
    for (int side = 0; side < 2; ++side) {
      for (const int option : std::vector(forms_[g][side])) sides[side].push_back(add(option, h));
      for (const int option : std::vector(forms_[h][side])) sides[side].push_back(add(g, option));
    }
    return sums_[{g, h}] = make(sides[0], sides[1]);
  }

  // Whether Left, moving first, loses G - H.
  bool less_equal(int g, int h) {
    if (const auto found = order_.find({g, h}); found != order_.end()) return found->second;
    bool holds = true;
    for (const int option : forms_[g][0]) holds = holds && !less_equal(h, option);
    for (const int option : forms_[h][1]) holds = holds && !less_equal(option, g);
    return order_[{g, h}] = holds;
  }

  bool equal(int g, int h) { return less_equal(g, h) && less_equal(h, g); }

 private:
  Algebra& algebra_;
  std::vector<std::array<std::vector<int>, 2>> forms_;
  std::map<std::uint64_t, int> expanded_;
  std::map<std::pair<int, int>, int> sums_;
  std::map<std::pair<int, int>, bool> order_;
};

// A value with numbers, ups and nimbers at its leaves; with `all_small`, no numbers.
inline Game random_game(Algebra& algebra, Random& random, int depth, bool all_small = false) {
  if (depth == 0 || random.one_in(6)) {
    const Game rest = algebra.up_star({random.one_in(3) ? random.between(-2, 2) : 0,
                                       random.one_in(2) ? random.between(0, 3) : 0});
    if (all_small || random.one_in(3)) return rest;
    return algebra.add(rest, algebra.number({random.between(-6, 6), random.word() % 3}));
  }
  std::array<Games, 2> sides;
  for (int side = 0; side < 2; ++side) {
    const Game bias = algebra.integer(all_small ? 0 : random.between(0, 1) * (side == 0 ? 1 : -1));
    for (int count = random.between(1, 3); count > 0; --count) {
      sides[side].push_back(algebra.add(bias, random_game(algebra, random, depth - 1, all_small)));
    }
  }
  return algebra.from_options(sides[0], sides[1]);
}

}  // namespace grundy::testing
