// The values of the splits into three heaps, which hexadecimal games have. Each is the value of its
// smallest part plus that of a split in two, and the sets of the latter are kept, so a heap takes
// linear rather than quadratic time in the number of splits.
#pragma once

#include <cstdint>
#include <vector>

#include <grundy/base/limits.hpp>
#include <grundy/heaps/value_set.hpp>

namespace grundy::heaps {

class ThreeParts {
 public:
  // Sets seen[v] for the value v of each split of `tokens`. All values are below `range`.
  template <class Value>
  void mark(const Value* values, std::size_t tokens, std::size_t range, std::uint8_t* seen,
            Limits& limits) {
    const std::size_t words = (range + 63) / 64;
    while (starts_.size() <= tokens) add_pairs(values, words, limits);

    // The sets are first joined by the low six bits of the third value, so that the bits within
    // words are permuted once for each of those and not for each split.
    joined_.assign(64 * words, 0);
    std::uint64_t used = 0;
    for (std::size_t a = 1; a <= tokens / 3; ++a) {
      const std::size_t start = starts_[tokens - a], size = starts_[tokens - a + 1] - start;
      const std::size_t high = values[a] / 64, low = values[a] % 64;
      std::uint64_t* joined = &joined_[low * words];
      const std::uint64_t* pairs = pairs_.data() + start;
      for (std::size_t word = 0; word < size; ++word) joined[word ^ high] |= pairs[word];
      used |= std::uint64_t{1} << low;
    }
    for (std::size_t word = 0; word < words; ++word) {
      std::uint64_t set = 0;
      for (unsigned low = 0; low < 64; ++low) {
        if ((used >> low & 1) != 0) set |= add_to_each(joined_[low * words + word], low);
      }
      for (std::size_t bit = 0; bit < 64; ++bit) seen[64 * word + bit] |= set >> bit & 1;
    }
  }

 private:
  template <class Value>
  void add_pairs(const Value* values, std::size_t words, Limits& limits) {
    const std::size_t tokens = starts_.size() - 1, start = starts_.back();
    limits.check();
    if (start + words > pairs_.capacity()) limits.reserve(16 * (start + words));
    pairs_.resize(start + words);
    for (std::size_t a = 1; a <= tokens / 2; ++a) {
      const std::uint32_t value = values[a] ^ values[tokens - a];
      pairs_[start + value / 64] |= std::uint64_t{1} << value % 64;
    }
    starts_.push_back(pairs_.size());
  }

  // The set for n tokens is pairs_ from starts_[n] to starts_[n + 1].
  std::vector<std::uint64_t> pairs_;
  std::vector<std::size_t> starts_{0};
  std::vector<std::uint64_t> joined_;
};

}  // namespace grundy::heaps
