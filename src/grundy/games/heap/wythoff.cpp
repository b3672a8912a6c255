#include <utility>

#include <grundy/games/heap/wythoff.hpp>
#include <grundy/solve/ruleset_part.hpp>

namespace grundy {
namespace {

// The floor of n times the golden ratio.
Integer times_phi(const Integer& n) { return (n + isqrt(5 * n * n)) >> 1; }

// The mover loses at the pairs (times_phi(n), times_phi(n) + n), and each number is in exactly one
// of them (Beatty's theorem). This is the other number of that pair.
Integer partner(const Integer& heap) {
  const Integer lower_ones_so_far = times_phi(heap + 1) - (heap + 1);
  return times_phi(lower_ones_so_far) == heap ? heap + lower_ones_so_far : lower_ones_so_far;
}

struct Wythoff {
  using State = std::pair<Integer, Integer>;

  static constexpr std::string_view method = "golden ratio pairs (Wythoff's theorem)";
  static constexpr std::string_view no_formula = "wythoff has no known formula for nim values";

  static void moves(const State& heaps, auto&& visit) {
    for (State next = heaps; next.first-- > 0;) visit(std::as_const(next));
    for (State next = heaps; next.second-- > 0;) visit(std::as_const(next));
    for (State next = heaps; next.first-- > 0 && next.second-- > 0;) visit(std::as_const(next));
  }

  static State representative(const State& heaps) { return std::minmax(heaps.first, heaps.second); }

  static void winning_moves(Context& /*context*/, const State& heaps, auto&& visit) {
    const auto& [a, b] = heaps;
    if (const Integer left = partner(b); left < a) visit(State(left, b));
    if (const Integer left = partner(a); left < b) visit(State(a, left));
    const Integer both = std::min(a, b) - times_phi(abs(a - b));
    if (both > 0) visit(State(a - both, b - both));
  }

  static std::string expression(const State& heaps) {
    return format("wythoff({}, {})", heaps.first, heaps.second);
  }

  static std::string describe(const State& heaps, const State& next) {
    if (next.first == heaps.first) return format("take {} from heap 2", heaps.second - next.second);
    return format("take {} from {}", heaps.first - next.first,
                  next.second == heaps.second ? "heap 1" : "both heaps");
  }
};

}  // namespace

Position wythoff(Integer a, Integer b) {
  return make_position(Wythoff{}, {std::move(a), std::move(b)});
}

}  // namespace grundy
