// Choosing the mask of the sparse space from the values so far, and listing its rare heaps.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include <grundy/heaps/coset.hpp>
#include <grundy/heaps/heap_rules.hpp>

namespace grundy::heaps {

struct SparseSpace {
  Coset coset;
  std::size_t rare_heaps;
};

// Entry m becomes the sum of the entries i, each negated if i & m has odd parity.
inline void walsh_hadamard(std::vector<std::int64_t>& counts) {
  for (std::size_t bit = 1; bit < counts.size(); bit *= 2) {
    for (std::size_t i = 0; i < counts.size(); ++i) {
      if ((i & bit) != 0) continue;
      const std::int64_t without = counts[i], with = counts[i | bit];
      counts[i] = without + with;
      counts[i | bit] = without - with;
    }
  }
}

// The coset with the fewest rare heaps. The rules split in two, and `range` is at least 2.
//
// Two common parts of n - k tokens have a sum whose parity under the mask is that of n - k if the
// mask includes the heap's. That must be rare at n for every amount k, so the heap's parity may
// join the mask only if all amounts that split have one parity.
template <class Value>
SparseSpace sparsest_space(const HeapRules& rules, std::span<const Value> values,
                           std::size_t range) {
  const std::vector<std::uint64_t> amounts = rules.amounts_leaving(2);
  const bool odd = amounts[0] % 2 == 1;
  const bool one_parity =
      std::ranges::all_of(amounts, [&](std::uint64_t k) { return (k % 2 == 1) == odd; });

  std::vector<std::int64_t> balance(2 * range);
  for (std::size_t n = 1; n < values.size(); ++n) ++balance[2 * values[n] + n % 2];
  walsh_hadamard(balance);

  SparseSpace best{{}, values.size()};
  for (std::size_t i = 2; i < balance.size(); i += one_parity ? 1 : 2) {
    const Coset coset{static_cast<std::uint32_t>(i / 2), i % 2 == 1, i % 2 == 0 || !odd};
    const auto rare =
        static_cast<std::size_t>(balance[0] + (coset.common_parity ? balance[i] : -balance[i])) / 2;
    if (rare < best.rare_heaps) best = {coset, rare};
  }
  return best;
}

template <class Value>
std::vector<std::size_t> rare_heaps(const Coset& coset, std::span<const Value> values) {
  std::vector<std::size_t> heaps;
  for (std::size_t n = 1; n < values.size(); ++n) {
    if (!coset.is_common(values[n], n)) heaps.push_back(n);
  }
  return heaps;
}

// How often each value below `range` occurs among the last few thousand.
template <class Value>
std::vector<double> recent_frequencies(std::span<const Value> values, std::size_t range) {
  const auto recent = values.last(std::min<std::size_t>(values.size() / 4 + 1, 8192));
  std::vector<double> frequencies(range);
  for (const Value value : recent) frequencies[value] += 1.0 / static_cast<double>(recent.size());
  return frequencies;
}

}  // namespace grundy::heaps
