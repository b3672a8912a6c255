// The values are those of Winning Ways, chapter 14.
#include <bit>

#include <grundy/games/board/coin_row.hpp>
#include <grundy/heaps/heap_solver.hpp>

namespace grundy {
namespace {

using Place = std::uint64_t;

// Grunt is Grundy's game on a heap of one less than the place.
HeapSolver& grunt_solver(Context& context) {
  return heap_solver(context, HeapRules::grundys_game());
}

Turn grunt_turn(Place place, Place smaller_part) {
  return Turn{CoinRun(1), CoinRun(smaller_part + 1), CoinRun(place - smaller_part), CoinRun(place)};
}

Turn single(Place place) { return Turn(1, CoinRun(place)); }
Turn pair(Place first, Place last) { return Turn{CoinRun(first), CoinRun(last)}; }
Turn triple(Place first, Place second, Place last) {
  return Turn{CoinRun(first), CoinRun(second), CoinRun(last)};
}

// Bit i of `others` stands for place i + 1.
Turn motley_turn(Place place, const Integer& others) {
  Turn turn;
  for (std::size_t bit = 0, end = bit_length(others); bit < end; ++bit) {
    if (bit_test(others, bit)) turn.emplace_back(bit + 1);
  }
  turn.emplace_back(place);
  return turn;
}

// The sum of the ruler values of the places up to `place`.
Place ruler_sum(Place place) { return place ^ place >> 1; }

void ruler_turns_to(Place place, Place target, TurnVisitor visit) {
  Place before = target ^ ruler_sum(place - 1);
  for (int shift = 1; shift < 64; shift *= 2) before ^= before >> shift;
  if (before < place) visit(Turn(1, CoinRun(before + 1, place)));
}

// A value is twice the place less one, and a last bit that makes the count of ones odd.
void mock_turtles_turns_to(Place place, Place half, bool last_bit, TurnVisitor visit) {
  if ((std::popcount(half) % 2 == 1) != last_bit) {
    if (half < place - 1) visit(pair(half + 1, place));
  } else if (half == 0) {
    visit(single(place));
  } else {
    const Place top = std::bit_floor(half);
    for (Place i = top; i < place - 1; i = (i + 1) | top)
      visit(triple((i ^ half) + 1, i + 1, place));
  }
}

}  // namespace

void for_each_turn(CoinRule rule, Place place, TurnVisitor visit) {
  switch (rule) {
    case CoinRule::turtles:
    case CoinRule::mock_turtles:
    case CoinRule::twins:
      if (rule != CoinRule::twins) visit(single(place));
      for (Place second = 1; second < place; ++second) {
        visit(pair(second, place));
        if (rule != CoinRule::mock_turtles) continue;
        for (Place first = 1; first < second; ++first) visit(triple(first, second, place));
      }
      return;
    case CoinRule::ruler:
      for (Place first = place; first > 0; --first) visit(Turn(1, CoinRun(first, place)));
      return;
    case CoinRule::grunt:
      for (Place part = 1; part < place / 2; ++part) visit(grunt_turn(place, part));
      return;
    case CoinRule::motley:
      for (Integer others = 0; bit_length(others) < place; ++others)
        visit(motley_turn(place, others));
      return;
  }
}

void turns_to_value(Context& context, CoinRule rule, Place place, const Integer& target,
                    TurnVisitor visit) {
  switch (rule) {
    case CoinRule::turtles:
      if (target < place)
        visit(target == 0 ? single(place) : pair(static_cast<Place>(target), place));
      return;
    case CoinRule::twins:
      if (target < place - 1) visit(pair(static_cast<Place>(target) + 1, place));
      return;
    case CoinRule::mock_turtles:
      if (const auto half = narrow<Place>(target / 2))
        mock_turtles_turns_to(place, *half, bit_test(target, 0), visit);
      return;
    case CoinRule::ruler:
      if (const auto word = narrow<Place>(target)) ruler_turns_to(place, *word, visit);
      return;
    case CoinRule::grunt:
      grunt_solver(context).moves_to_value(
          place - 1, target, context.limits(), [&](const HeapMove& move) {
            visit(grunt_turn(place, static_cast<Place>(move.parts[0])));
          });
      return;
    case CoinRule::motley:
      if (bit_length(target) < place) visit(motley_turn(place, target));
      return;
  }
}

Integer coin_value(Context& context, CoinRule rule, Place place) {
  switch (rule) {
    case CoinRule::turtles:
      return place;
    case CoinRule::twins:
      return place - 1;
    case CoinRule::mock_turtles:
      return boost::uint128_type{place - 1} << 1 | (std::popcount(place - 1) + 1U) % 2;
    case CoinRule::ruler:
      return place & -place;
    case CoinRule::grunt:
      return grunt_solver(context).nim_value(place - 1, context.limits());
    case CoinRule::motley:
      return Integer(1) << (place - 1);
  }
  return 0;
}

Integer turn_value(Context& context, CoinRule rule, const Turn& turn) {
  if (rule == CoinRule::ruler) return ruler_sum(turn[0].first - 1) ^ ruler_sum(turn[0].last);
  Integer sum = 0;
  for (const CoinRun& coin : turn) sum ^= coin_value(context, rule, coin.first);
  return sum;
}

}  // namespace grundy
