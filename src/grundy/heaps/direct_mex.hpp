// The nim value of one heap from all of its options. This is the method for games with no sparse
// space, and for each heap on which a guess fails.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <vector>

#include <grundy/heaps/heap_rules.hpp>
#include <grundy/heaps/kernels.hpp>
#include <grundy/heaps/three_parts.hpp>

namespace grundy::heaps {

template <class Value>
class DirectMex {
 public:
  DirectMex(const HeapRules& rules, Isa isa)
      : rules_(rules),
        kernels_(kernels<Value>(isa)),
        mark_bytes_(kernels<std::uint8_t>(isa).mark_equal),
        wholes_(rules.amounts_leaving(0)),
        takes_(rules.amounts_leaving(1)),
        splits_(rules.amounts_leaving(2)),
        triples_(rules.amounts_leaving(3)) {}

  // `values` has those of all smaller heaps, which are below `range`, a power of two.
  std::uint32_t operator()(const Value* values, std::size_t heap, std::size_t range,
                           Limits& limits) {
    seen_.assign(range + window_values, 0);
    std::uint8_t* seen = seen_.data();
    seen[0] = std::ranges::binary_search(wholes_, heap);
    for (const std::uint64_t amount : takes_) {
      if (amount >= heap) break;
      seen[values[heap - amount]] = 1;
    }
    for (const std::uint64_t amount : triples_) {
      if (amount < heap) three_parts_.mark(values, heap - amount, range, seen, limits);
    }
    // Each window starts with a few thousand splits, so many windows need many splits to pay.
    const bool scans = kernels_.scan && !splits_.empty() && range <= most_vector_range &&
                       (range <= 4096 || 8 * range <= heap * splits_.size()) &&
                       splits_of(heap, splits_.back(), 1).last >= fewest_scanned_splits;
    return scans ? mex_by_windows(values, heap, range) : mex_by_one_pass(values, heap);
  }

  // Whether a heap larger than every take has a move to `value` that leaves one or two heaps.
  bool has_option(const Value* values, std::size_t heap, Value value) const {
    for (const std::uint64_t amount : takes_) {
      if (values[heap - amount] == value) return true;
    }
    return any_strip(heap, 1, [&](Splits splits) { return kernels_.find(values, splits, value); });
  }

 private:
  std::uint32_t mex_by_one_pass(const Value* values, std::size_t heap) {
    std::uint8_t* seen = seen_.data();
    for (const std::uint64_t amount : splits_) {
      const Splits splits = splits_of(heap, amount, 1);
      for (std::size_t a = 1; a <= splits.last; ++a)
        seen[values[a] ^ values[splits.tokens - a]] = 1;
    }
    return static_cast<std::uint32_t>(
        static_cast<std::uint8_t*>(std::memchr(seen, 0, seen_.size())) - seen);
  }

  // Only the last window needs every split: the others are left as soon as they are full.
  std::uint32_t mex_by_windows(const Value* values, std::size_t heap, std::size_t range) const {
    const std::size_t head =
        std::max(fewest_scanned_splits, std::min<std::size_t>(16 * range, 4096) / splits_.size());
    for (std::uint32_t base = 0; base < range; base += window_values) {
      Window seen{};
      mark_bytes_(&seen_[base], 1, seen.size(), seen.data());
      if (range < 64) seen[0] |= ~std::uint64_t{0} << range;
      if (range < 128) seen[1] = ~std::uint64_t{0};
      const auto full = [&] { return (seen[0] & seen[1]) == ~std::uint64_t{0}; };
      for (std::size_t i = 0; i < splits_.size() && !full(); ++i) {
        Splits splits = splits_of(heap, splits_[i], 1);
        splits.last = std::min(splits.last, head);
        kernels_.collect(values, splits, static_cast<Value>(base), seen);
      }
      const auto fills = [&](Splits splits) {
        kernels_.scan(values, splits, static_cast<Value>(base), seen);
        return full();
      };
      if (full() || any_strip(heap, head + 1, fills)) continue;
      const int low = std::countr_one(seen[0]);
      return base + low + (low == 64 ? std::countr_one(seen[1]) : 0);
    }
    return static_cast<std::uint32_t>(range);
  }

  Splits splits_of(std::size_t heap, std::uint64_t amount, std::size_t first) const {
    const std::size_t tokens = heap - std::min<std::size_t>(heap, amount);
    return {tokens, first, rules_.last_split(tokens)};
  }

  // Whether `test` holds for some strip of the splits from `first` on. The amounts take turns,
  // since a value may come from only one of them.
  template <class Test>
  bool any_strip(std::size_t heap, std::size_t first, Test test) const {
    for (std::size_t length = 4096; first <= heap / 2; first += length, length *= 4) {
      for (const std::uint64_t amount : splits_) {
        Splits splits = splits_of(heap, amount, first);
        splits.last = std::min(splits.last, first + length - 1);
        if (test(splits)) return true;
      }
    }
    return false;
  }

  const HeapRules& rules_;
  Kernels<Value> kernels_;
  decltype(Kernels<std::uint8_t>::mark_equal) mark_bytes_;
  std::vector<std::uint64_t> wholes_, takes_, splits_, triples_;  // amounts, by the heaps left
  ThreeParts three_parts_;
  std::vector<std::uint8_t> seen_;
};

}  // namespace grundy::heaps
