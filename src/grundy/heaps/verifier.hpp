// The second half of the sparse method: a guess is the nim value if every rare value below it is an
// option, and all smaller heaps are right.
//
// Removal a frequent value w, and a small heap a of value t ^ w. Then t is an option of each heap n
// with G(n - k - a) = w, and a bitmap of where w occurs shows that for a whole tile of heaps at
// once. Such an `a` is a witness for t. What the witnesses leave open is settled by a scan.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <numeric>
#include <span>
#include <vector>

#include <grundy/heaps/direct_mex.hpp>
#include <grundy/heaps/kernels.hpp>

namespace grundy::heaps {

// The most heaps that one call verifies.
inline constexpr std::size_t batch_heaps = 16 * tile_heaps;

// Collects places in a bitmap into groups that share a shift, roughly in the order given.
class WitnessList {
 public:
  std::size_t size() const { return size_; }

  void add(std::size_t bit) {
    const auto byte = static_cast<std::uint16_t>(bit / 8),
               shift = static_cast<std::uint16_t>(bit % 8);
    BitmapPlaces& group = open_[shift];
    group.shift = shift;
    std::fill(group.bytes.begin() + filled_[shift], group.bytes.end(), byte);
    filled_[shift] = (filled_[shift] + 1) % 8;
    if (filled_[shift] == 0) groups_.push_back(group);
    ++size_;
  }

  std::vector<BitmapPlaces> finish() && {
    for (std::size_t shift = 0; shift < 8; ++shift) {
      if (filled_[shift] != 0) groups_.push_back(open_[shift]);
    }
    return std::move(groups_);
  }

 private:
  std::vector<BitmapPlaces> groups_;
  std::array<BitmapPlaces, 8> open_{};
  std::array<int, 8> filled_{};
  std::size_t size_ = 0;
};

template <class Value>
class Verifier {
 public:
  // For heaps past `values`, of which there are more than twice the largest take.
  Verifier(const HeapRules& rules, const DirectMex<Value>& direct, Coset coset,
           std::span<const Value> values, const std::vector<double>& frequencies, Isa isa)
      : kernels_(kernels<Value>(isa)),
        direct_(direct),
        coset_(coset),
        // Under half the heap, so that a witness is always the smaller part.
        reach_(std::min(longest_reach, (values.size() - 1) / 128 * 64)),
        stride_((reach_ + batch_heaps) / 64 + 1),
        frequent_(most_frequent(frequencies)) {
    const std::vector<std::uint64_t> splits = rules.amounts_leaving(2);
    const auto enough = static_cast<std::size_t>(32 + 24 / frequencies[frequent_.back()]);
    std::vector<WitnessList> lists(frequencies.size());
    for (std::size_t a = 1; a + splits.back() <= reach_; ++a) {
      if (!coset.is_common(values[a], a)) continue;
      for (std::size_t i = 0; i < frequent_.size(); ++i) {
        WitnessList& list = lists[values[a] ^ frequent_[i]];
        if (list.size() >= enough) continue;
        for (const std::uint64_t amount : splits) list.add(64 * stride_ * i + reach_ - amount - a);
      }
    }
    for (WitnessList& list : lists) witnesses_.push_back(std::move(list).finish());
  }

  std::vector<std::uint64_t> scratch() const {
    return std::vector<std::uint64_t>(stride_ * frequent_.size());
  }

  // The first wrong guess from `begin` to `end`, or `end`. Each thread has `bitmaps` from
  // scratch().
  std::size_t first_wrong(const Value* values, std::size_t begin, std::size_t end,
                          std::vector<std::uint64_t>& bitmaps) const {
    for (std::size_t i = 0; i < frequent_.size(); ++i) {
      kernels_.mark_equal(values + begin - reach_, frequent_[i], (reach_ + end - begin + 63) / 64,
                          &bitmaps[stride_ * i]);
    }
    for (std::size_t tile = begin; tile < end; tile += tile_heaps) {
      const std::size_t tile_end = std::min(end, tile + tile_heaps);
      const std::size_t wrong =
          first_wrong_in_tile(values, tile, tile_end, &bitmaps[(tile - begin) / 64]);
      if (wrong < tile_end) return wrong;
    }
    return end;
  }

 private:
  static constexpr std::size_t longest_reach = 32768;
  static constexpr std::size_t most_bitmaps = 8;
  static_assert(most_bitmaps * (longest_reach + batch_heaps + 64) / 8 < 65536,
                "places have 16 bits");

  static std::vector<Value> most_frequent(const std::vector<double>& frequencies) {
    std::vector<Value> values(frequencies.size());
    std::iota(values.begin(), values.end(), 0);
    std::ranges::stable_sort(values,
                             [&](Value a, Value b) { return frequencies[a] > frequencies[b]; });
    values.resize(std::min(values.size(), most_bitmaps));
    while (frequencies[values.back()] < frequencies[values.front()] / 4) values.pop_back();
    return values;
  }

  std::size_t first_wrong_in_tile(const Value* values, std::size_t begin, std::size_t end,
                                  const std::uint64_t* bitmaps) const {
    constexpr std::uint64_t even_bits = 0x5555555555555555;
    Value largest = 0;
    for (std::size_t heap = begin; heap < end; ++heap) largest = std::max(largest, values[heap]);
    for (Value target = 0; target < largest; ++target) {
      const std::uint64_t rare_at = (coset_.is_common(target, begin) ? 0 : even_bits) |
                                    (coset_.is_common(target, begin + 1) ? 0 : ~even_bits);
      if (rare_at == 0) continue;
      Tile open{};
      const std::size_t words = (end - begin + 63) / 64;
      kernels_.mark_greater(values + begin, target, words, open.data());
      for (std::uint64_t& word : open) word &= rare_at;
      if ((end - begin) % 64 != 0) open[words - 1] &= (std::uint64_t{1} << (end - begin) % 64) - 1;
      kernels_.cover(bitmaps, witnesses_[target], open);
      end = std::min(end, first_without(values, begin, open, target));
    }
    return end;
  }

  // The first of the open heaps that has no move to `target`, or the end of the tile.
  std::size_t first_without(const Value* values, std::size_t begin, const Tile& open,
                            Value target) const {
    for (std::size_t word = 0; word < open.size(); ++word) {
      for (std::uint64_t bits = open[word]; bits != 0; bits &= bits - 1) {
        const std::size_t heap = begin + 64 * word + std::countr_zero(bits);
        if (!direct_.has_option(values, heap, target)) return heap;
      }
    }
    return begin + tile_heaps;
  }

  Kernels<Value> kernels_;
  const DirectMex<Value>& direct_;
  Coset coset_;
  std::size_t reach_;   // how far before a batch its bitmaps start
  std::size_t stride_;  // the words of one bitmap
  std::vector<Value> frequent_;
  // For each value, the bit of the bitmaps at which each witness starts to cover a batch.
  std::vector<std::vector<BitmapPlaces>> witnesses_;
};

}  // namespace grundy::heaps
