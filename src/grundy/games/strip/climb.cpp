#include <algorithm>
#include <bit>
#include <utility>

#include <boost/sort/pdqsort/pdqsort.hpp>

#include <grundy/games/list_text.hpp>
#include <grundy/games/strip/climb.hpp>
#include <grundy/solve/ruleset_part.hpp>

namespace grundy {
namespace {

using Numbers = std::vector<std::int64_t>;

// Numbers that lie close together are sorted by marking them in a bitmap.
Numbers sorted_distinct(Numbers numbers) {
  if (numbers.empty()) return numbers;
  const auto [least, greatest] = std::ranges::minmax(numbers);
  const std::uint64_t words = (static_cast<std::uint64_t>(greatest) - least) / 64 + 1;
  if (words > 2 * numbers.size()) {
    boost::sort::pdqsort_branchless(numbers.begin(), numbers.end());
    numbers.erase(std::unique(numbers.begin(), numbers.end()), numbers.end());
    return numbers;
  }
  std::vector<std::uint64_t> present(words);
  for (const std::int64_t number : numbers) {
    present[(number - least) / 64] |= std::uint64_t{1} << (number - least) % 64;
  }
  numbers.clear();
  for (std::size_t word = 0; word < words; ++word) {
    for (std::uint64_t bits = present[word]; bits != 0; bits &= bits - 1) {
      numbers.push_back(least + static_cast<std::int64_t>(64 * word + std::countr_zero(bits)));
    }
  }
  return numbers;
}

struct Climb {
  using State = std::int64_t;  // the last pick

  static constexpr std::string_view method = "sliding maximum over the sorted pool";

  Score a;
  Score b;
  Numbers pool;  // ascending, without repeats

  Numbers::const_iterator first_pick_after(State last) const {
    return std::ranges::lower_bound(pool, last + a, std::less<Score>());
  }

  void moves(State last, auto&& visit) const {
    for (auto pick = first_pick_after(last); pick != pool.end() && *pick <= last + b; ++pick) {
      visit(*pick);
    }
  }

  static std::int64_t points(State /*last*/, State pick) { return pick; }

  // The picks that play can reach end at the first gap wider than b.
  std::span<const std::int64_t> within_reach(State last) const {
    const auto first = first_pick_after(last);
    auto end = first;
    while (end != pool.end() && *end <= last + b) last = *end++;
    return {first, end};
  }

  // Going down the pool, the window of legal replies slides down too. A queue holds those of its
  // picks that no later arrival beats, so its head is the best.
  Line<State> best_line(Context& context, State last) const {
    const auto picks = within_reach(last);
    const std::size_t none = picks.size();
    context.limits().reserve(picks.size() * (sizeof(Score) + 2 * sizeof(std::size_t)));
    std::vector<Score> gain(picks.size() + 1);  // of making that pick; 0 for none
    std::vector<std::size_t> reply(picks.size());
    std::vector<std::size_t> queue;
    std::size_t head = 0;
    std::size_t entered = picks.size();
    const auto best_after = [&](Score previous) {
      while (entered > 0 && picks[entered - 1] >= previous + a) {
        --entered;
        while (queue.size() > head && gain[queue.back()] <= gain[entered]) queue.pop_back();
        queue.push_back(entered);
      }
      while (head < queue.size() && picks[queue[head]] > previous + b) ++head;
      return head < queue.size() ? queue[head] : none;
    };
    for (std::size_t i = picks.size(); i-- > 0;) {
      reply[i] = best_after(picks[i]);
      gain[i] = picks[i] - gain[reply[i]];
    }
    const std::size_t first = best_after(last);
    Line<State> line{gain[first], {}};
    for (std::size_t i = first; i != none; i = reply[i]) line.moves.push_back(picks[i]);
    return line;
  }

  std::string expression(State last) const {
    return format("climb({}, {}, [{}], {})", a, b, list_text(pool), last);
  }

  static std::string describe(State /*last*/, State pick) { return format("pick {}", pick); }
};

}  // namespace

Position climb(std::int64_t a, std::int64_t b, std::vector<std::int64_t> pool, std::int64_t last) {
  return make_position(Climb{a, b, sorted_distinct(std::move(pool))}, last);
}

}  // namespace grundy
