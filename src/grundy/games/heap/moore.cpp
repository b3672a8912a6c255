#include <algorithm>

#include <grundy/games/heap/constructed_move.hpp>
#include <grundy/games/heap/heaps.hpp>
#include <grundy/games/heap/moore.hpp>
#include <grundy/games/list_text.hpp>
#include <grundy/solve/ruleset_part.hpp>

namespace grundy {
namespace {

// How many heaps have each bit.
std::vector<std::size_t> bit_counts(const Heaps& heaps) {
  std::vector<std::size_t> counts;
  for (const Integer& heap : heaps) {
    const std::size_t length = bit_length(heap);
    if (counts.size() < length) counts.resize(length);
    for (std::size_t bit = 0; bit < length; ++bit) counts[bit] += bit_test(heap, bit) ? 1 : 0;
  }
  return counts;
}

struct Moore {
  using State = Heaps;

  static constexpr std::string_view method = "binary digits summed modulo k + 1 (Moore's theorem)";
  static constexpr std::string_view no_formula = "moore has no known formula for nim values";

  Integer k;

  bool operator==(const Moore&) const = default;

  std::size_t most_heaps(const Heaps& heaps) const {
    return k < heaps.size() ? static_cast<std::size_t>(k) : heaps.size();
  }

  // Counts down like an odometer, in which at most k wheels may differ from their start.
  void moves(const Heaps& heaps, auto&& visit) const {
    const std::size_t most = most_heaps(heaps);
    Heaps next = heaps;
    std::size_t changed = 0;
    for (std::size_t i = 0; i < heaps.size();) {
      const bool untouched = next[i] == heaps[i];
      if (next[i] > 0 && (!untouched || changed < most)) {
        changed += untouched ? 1 : 0;
        --next[i];
        visit(std::as_const(next));
        i = 0;
      } else {
        changed -= untouched ? 0 : 1;
        next[i] = heaps[i];
        ++i;
      }
    }
  }

  static Heaps representative(const Heaps& heaps) { return sorted_without_empty(heaps); }

  bool is_balanced(const Heaps& heaps) const {
    const std::size_t modulus = most_heaps(heaps) + 1;
    return std::ranges::all_of(bit_counts(heaps), [&](std::size_t n) { return n % modulus == 0; });
  }

  // Balances the bits from the highest. A heap that has lost a higher bit is free to take any lower
  // ones; where the free heaps are too few to fill a count up, few enough others lose that bit.
  Heaps balanced(Heaps heaps) const {
    const std::size_t modulus = most_heaps(heaps) + 1;
    std::vector<std::size_t> counts = bit_counts(heaps);  // among the heaps that are not free
    std::vector<std::size_t> free;
    for (std::size_t bit = counts.size(); bit-- > 0;) {
      std::size_t excess = counts[bit] % modulus;
      if (excess != 0 && modulus - excess <= free.size()) {
        for (std::size_t i = 0; i < modulus - excess; ++i) bit_set(heaps[free[i]], bit);
        continue;
      }
      for (std::size_t i = 0; excess > 0; ++i) {
        if (!bit_test(heaps[i], bit)) continue;
        for (std::size_t low = 0; low < bit; ++low) counts[low] -= bit_test(heaps[i], low) ? 1 : 0;
        heaps[i] = heaps[i] >> (bit + 1) << (bit + 1);
        free.push_back(i);
        --excess;
      }
    }
    return heaps;
  }

  void winning_moves(Context& context, const Heaps& heaps, auto&& visit) const {
    if (is_balanced(heaps)) return;
    const auto is_loss = [&](const Heaps& next) { return is_balanced(next); };
    visit_then_search(context, *this, heaps, balanced(heaps), is_loss, visit);
  }

  std::string expression(const Heaps& heaps) const {
    return format("moore({}, [{}])", k, list_text(heaps));
  }

  static std::string describe(const Heaps& heaps, const Heaps& next) {
    std::string text;
    for (std::size_t i = 0; i < heaps.size(); ++i) {
      if (next[i] == heaps[i]) continue;
      text += format("{} {} from heap {}", text.empty() ? "take" : ",", heaps[i] - next[i], i + 1);
    }
    return text;
  }
};

}  // namespace

Position moore(Integer k, std::vector<Integer> heaps) {
  return make_position(Moore{std::move(k)}, std::move(heaps));
}

}  // namespace grundy
