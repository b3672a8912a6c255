#include <algorithm>
#include <utility>

#include <grundy/games/board/cutcake.hpp>
#include <grundy/solve/ruleset_part.hpp>

namespace grundy {
namespace {

struct Cutcake {
  using State = std::pair<Integer, Integer>;  // rows and columns
  struct Move {
    Player player;
    Integer place;
  };

  template <class Cake>
  static auto& length(Cake& cake, Player player) {
    return player == Player::left ? cake.second : cake.first;
  }

  // The smaller side's greatest power of two: only whole blocks of this length count.
  static Integer block(const State& cake) {
    Integer power;
    return bit_set(power, msb(std::min(cake.first, cake.second)));
  }

  // A best cut comes first, since there may be too many to try: one block if two fit, else
  // the greatest power of two that fits twice.
  template <class Visit>
  void moves(const State& cake, Player player, Visit&& visit) const {
    const Integer& size = length(cake, player);
    if (size == 1) return;
    const Integer best = std::min(block(cake), block({size, size}) / 2);
    visit(Move{player, best});
    for (Integer place = 1; place < size; ++place) {
      if (place != best) visit(Move{player, place});
    }
  }

  Parts<State> play(const State& cake, const Move& move) const {
    Parts<State> pieces = {cake, cake};
    length(pieces[0], move.player) = move.place;
    length(pieces[1], move.player) -= move.place;
    return pieces;
  }

  // Winning Ways: halve both sides, rounding down, until one is 1.
  Game value(Algebra& algebra, const State& cake) const {
    return algebra.number(cake.second / block(cake) - cake.first / block(cake));
  }

  std::string expression(const State& cake) const {
    return grundy::format("cutcake({}, {})", cake.first, cake.second);
  }

  std::string describe(const State& /*cake*/, const Move& move) const {
    return grundy::format("cut after {} {}", move.player == Player::left ? "column" : "row",
                          move.place);
  }
};

}  // namespace

Position cutcake(Integer rows, Integer columns) {
  return make_position(Cutcake{}, {std::move(rows), std::move(columns)});
}

}  // namespace grundy
