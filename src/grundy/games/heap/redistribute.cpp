#include <algorithm>
#include <bitset>
#include <numeric>

#include <boost/sort/pdqsort/pdqsort.hpp>

#include <grundy/games/heap/constructed_move.hpp>
#include <grundy/games/heap/heaps.hpp>
#include <grundy/games/heap/redistribute.hpp>
#include <grundy/games/list_text.hpp>
#include <grundy/solve/ruleset_part.hpp>

namespace grundy {
namespace {

using Piles = std::vector<std::int64_t>;

// Visits each way to put up to `stones` more stones on the piles at `places`.
template <class Visit>
void for_each_handout(Piles piles, const std::vector<std::size_t>& places, std::int64_t stones,
                      Visit&& visit) {
  const Piles start = piles;
  while (true) {
    visit(std::as_const(piles));
    std::size_t digit = 0;
    for (; digit < places.size() && stones == 0; ++digit) {
      stones += std::exchange(piles[places[digit]], start[places[digit]]) - start[places[digit]];
    }
    if (digit == places.size()) return;
    ++piles[places[digit]];
    --stones;
  }
}

// The places of the piles that are not empty, other than `source`.
std::vector<std::size_t> receivers(const Piles& piles, std::size_t source) {
  std::vector<std::size_t> places;
  for (std::size_t i = 0; i < piles.size(); ++i) {
    if (i != source && piles[i] > 0) places.push_back(i);
  }
  return places;
}

struct Redistribute {
  using State = Piles;

  static constexpr std::string_view method = "pairing of equal piles";
  static constexpr std::string_view no_formula = "redistribute has no known formula for nim values";

  static void moves(const Piles& piles, auto&& visit) {
    for (std::size_t source = 0; source < piles.size(); ++source) {
      if (piles[source] == 0) continue;
      const auto places = receivers(piles, source);
      for (Piles left = piles; left[source]-- > 0;) {
        for_each_handout(left, places, piles[source] - left[source] - 1, visit);
      }
    }
  }

  static Piles representative(const Piles& piles) { return sorted_without_empty(piles); }

  // Sorted, the piles pair with their neighbours; an odd pile out pairs with an empty one. Cut the
  // largest pile down to the smallest, and level each pair between them with its stones: their
  // gaps add up to less than the cut, unless the piles paired up already.
  static Piles levelled(const Piles& piles) {
    std::vector<std::pair<std::int64_t, std::size_t>> order;
    for (const std::size_t i : receivers(piles, piles.size())) order.emplace_back(-piles[i], i);
    boost::sort::pdqsort_branchless(order.begin(), order.end());
    // Equal piles are paired already, so leaving them out keeps the move short.
    std::vector<std::size_t> unpaired;
    for (const auto& [size, i] : order) {
      if (!unpaired.empty() && piles[unpaired.back()] == -size) {
        unpaired.pop_back();
      } else {
        unpaired.push_back(i);
      }
    }
    Piles next = piles;
    next[unpaired.front()] = unpaired.size() % 2 == 0 ? piles[unpaired.back()] : 0;
    for (std::size_t i = 1; i + 1 < unpaired.size(); i += 2)
      next[unpaired[i + 1]] = piles[unpaired[i]];
    return next;
  }

  void winning_moves(Context& context, const Piles& piles, auto&& visit) const {
    if (piles_pair_up(piles)) return;
    visit_then_search(context, *this, piles, levelled(piles), piles_pair_up, visit);
  }

  static std::string expression(const Piles& piles) {
    return "redistribute([" + list_text(piles) + "])";
  }

  static std::string describe(const Piles& piles, const Piles& next) {
    std::size_t source = 0;
    std::int64_t discarded = 0;
    std::string gifts;
    for (std::size_t i = 0; i < piles.size(); ++i) {
      discarded += piles[i] - next[i];
      if (next[i] < piles[i]) source = i;
      if (next[i] <= piles[i]) continue;
      gifts +=
          format("{} {} to pile {}", gifts.empty() ? " and hand" : ",", next[i] - piles[i], i + 1);
    }
    return format("discard {} from pile {}{}", discarded, source + 1, gifts);
  }
};

}  // namespace

Position redistribute(std::vector<std::int64_t> piles) {
  if (std::accumulate(piles.begin(), piles.end(), Score{0}) > max_redistribute_stones) {
    throw LimitError("redistribute takes at most {} stones in all", max_redistribute_stones);
  }
  return make_position(Redistribute{}, std::move(piles));
}

bool piles_pair_up(std::span<const std::int64_t> piles) {
  if (std::reduce(piles.begin(), piles.end(), std::int64_t{0}, std::bit_xor()) != 0) return false;
  // Small sizes, the usual ones, cancel in a table; only the others need sorting.
  constexpr std::int64_t small = 1024;
  std::bitset<small> odd;
  Piles large;
  for (const std::int64_t pile : piles) {
    if (pile < small) {
      odd.flip(pile);
    } else {
      large.push_back(pile);
    }
  }
  if (odd.reset(0).any() || large.size() % 2 != 0) return false;
  boost::sort::pdqsort(large.begin(), large.end());
  for (std::size_t i = 0; i < large.size(); i += 2) {
    if (large[i] != large[i + 1]) return false;
  }
  return true;
}

}  // namespace grundy
