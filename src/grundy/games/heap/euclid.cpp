#include <utility>

#include <grundy/games/heap/euclid.hpp>
#include <grundy/solve/ruleset_part.hpp>

namespace grundy {
namespace {

struct Euclid {
  using State = std::pair<Integer, Integer>;
  using Move = Integer;  // what is left of the larger number

  static constexpr std::string_view method = "floor of |a/b - b/a| (Nivasch's theorem)";

  static void moves(const State& pair, auto&& visit) {
    const auto [small, large] = std::minmax(pair.first, pair.second);
    for (Integer left = large - small; left > 0; left -= small) visit(std::as_const(left));
  }

  static State play(const State& pair, const Integer& left) {
    return pair.first > pair.second ? State(left, pair.second) : State(pair.first, left);
  }

  static Integer nim_value(Context& /*context*/, const State& pair) {
    const auto& [a, b] = pair;
    return abs(a * a - b * b) / (a * b);
  }

  // To leave the least possible plus j times the smaller number, for j > 0, is worth j or j - 1.
  static void moves_to_value(Context& context, const State& pair, const Integer& target,
                             auto&& visit) {
    const Integer& small = std::min(pair.first, pair.second);
    const Integer& large = std::max(pair.first, pair.second);
    const auto consider = [&](const Integer& j) {
      const Integer left = (large - 1) % small + 1 + j * small;
      if (left < large && nim_value(context, {small, left}) == target) visit(left);
    };
    consider(0);
    if (target > 0) consider(target);
    consider(target + 1);
  }

  static std::string expression(const State& pair) {
    return format("euclid({}, {})", pair.first, pair.second);
  }

  static std::string describe(const State& pair, const Integer& left) {
    const auto [small, large] = std::minmax(pair.first, pair.second);
    return format("take {} times {} from {}", (large - left) / small, small, large);
  }
};

}  // namespace

Position euclid(Integer a, Integer b) {
  return make_position(Euclid{}, {std::move(a), std::move(b)});
}

}  // namespace grundy
