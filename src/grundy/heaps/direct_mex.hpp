// The nim value of one heap from all of its options. This is the method for games with no sparse
// space, and for each heap on which a guess fails.
#pragma once

#include <algorithm>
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

    // Nearly every one of the first splits brings a new value, which a scan is slow at.
    const std::size_t head = 2 * range / std::max<std::size_t>(splits_.size(), 1);
    bool complete = true;
    for (const std::uint64_t amount : splits_) {
      const Splits splits = splits_of(heap, amount, 1);
      const Value* larger = values + splits.tokens;
      const std::size_t last = std::min(head, splits.last);
#pragma GCC unroll 8
      for (std::size_t a = 1; a <= last; ++a) seen[values[a] ^ *(larger - a)] = 1;
      complete = complete && last == splits.last;
    }

    for (std::uint32_t mex = first_unseen(0);; mex = first_unseen(mex)) {
      if (complete || mex == range) return mex;
      Wanted wanted(mex - mex % window_values);
      const auto end =
          static_cast<std::uint32_t>(std::min<std::size_t>(wanted.base() + window_values, range));
      for (std::uint32_t value = mex; value < end; value = first_unseen(value + 1))
        wanted.add(value);
      scan(values, heap, head + 1, wanted);
      for (; mex < end; ++mex) {
        if (wanted.contains(mex)) return mex;
      }
    }
  }

  // Whether a heap larger than every take has a move to `value` that leaves one or two heaps.
  bool has_option(const Value* values, std::size_t heap, std::uint32_t value) const {
    for (const std::uint64_t amount : takes_) {
      if (values[heap - amount] == value) return true;
    }
    Wanted wanted(value - value % window_values);
    wanted.add(value);
    scan(values, heap, 1, wanted);
    return wanted.empty();
  }

 private:
  Splits splits_of(std::size_t heap, std::uint64_t amount, std::size_t first) const {
    const std::size_t tokens = heap - std::min<std::size_t>(heap, amount);
    return {tokens, first, rules_.last_split(tokens)};
  }

  // The amounts take turns, since a value may come from only one of them.
  void scan(const Value* values, std::size_t heap, std::size_t first, Wanted& wanted) const {
    for (std::size_t length = 4096; first <= heap / 2; first += length, length *= 4) {
      for (const std::uint64_t amount : splits_) {
        Splits splits = splits_of(heap, amount, first);
        splits.last = std::min(splits.last, first + length - 1);
        kernels_.scan(values, splits, wanted);
        if (wanted.empty()) return;
      }
    }
  }

  std::uint32_t first_unseen(std::uint32_t from) const {
    const void* place = std::memchr(&seen_[from], 0, seen_.size() - from);
    return static_cast<std::uint32_t>(static_cast<const std::uint8_t*>(place) - seen_.data());
  }

  const HeapRules& rules_;
  Kernels<Value> kernels_;
  std::vector<std::uint64_t> wholes_, takes_, splits_, triples_;  // amounts, by the heaps left
  ThreeParts three_parts_;
  std::vector<std::uint8_t> seen_;
};

}  // namespace grundy::heaps
