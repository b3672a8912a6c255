// The first half of the sparse method: the least common value that is no option of a heap. That
// needs only the moves with a rare part, and it is the nim value unless a smaller rare value is
// missing too, which Verifier decides.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include <grundy/heaps/heap_rules.hpp>
#include <grundy/heaps/kernels.hpp>

namespace grundy::heaps {

// Moves this long do not depend on the latest heaps, so another thread can gather their options.
inline constexpr std::size_t distant_move = 1024;

template <class Value>
class Guesser {
 public:
  // Guesses stay below `range`. The sets of options hold the ranks below 64 * `words`.
  Guesser(const HeapRules& rules, Coset coset, std::size_t range, std::size_t words, Isa isa)
      : kernels_(kernels<Value>(isa)),
        splits_(rules.amounts_leaving(2)),
        coset_(coset),
        words_(words) {
    for (const std::uint64_t amount : rules.amounts_leaving(1)) near_.push_back({amount, 0});
    for (std::size_t parity = 0; parity < 2; ++parity) {
      bit_of_[parity].resize(range);
      for (std::uint32_t rank = 0; rank < range / 2; ++rank) {
        const std::uint32_t value = coset.common_value(rank, parity);
        value_of_[parity].push_back(static_cast<Value>(value));
        if (rank < 64) bit_of_[parity][value] = std::uint64_t{1} << rank;
      }
    }
  }

  // In increasing order. Guessing can start once it is further back than the largest take.
  void add_rare_heap(std::size_t heap, Value value) {
    last_rare_heap_ = heap;
    for (const std::uint64_t amount : splits_) {
      const FixedMove move{heap + amount, value};
      if (move.distance >= block_heaps) {
        (move.distance >= distant_move ? distant_ : middle_).push_back(move);
      } else if (std::ranges::find(near_, move) == near_.end()) {
        // The move that waits for the latest value comes last.
        near_.push_back(move);
        std::sort(near_.rbegin(), near_.rend());
      }
    }
  }

  const Coset& coset() const { return coset_; }
  std::size_t last_rare_heap() const { return last_rare_heap_; }
  std::size_t distant_moves() const { return distant_.size(); }
  std::size_t words_per_block() const { return words_ * block_heaps; }

  // Begins the sets of the block at `heap` with the options of the distant moves.
  void start_block(const Value* values, std::size_t heap, std::uint64_t* sets) const {
    std::fill_n(sets, words_per_block(), 0);
    gather(values, heap, distant_, sets);
  }

  // Writes the guesses from `heap` to `end`, at most a block. Returns `end`, or the first heap that
  // has every common value in range as an option.
  std::size_t finish_block(Value* values, std::size_t heap, std::size_t end,
                           std::uint64_t* sets) const {
    gather(values, heap, middle_, sets);
    const std::size_t ranks = value_of_[0].size();
    const std::span<const FixedMove> near = near_;
    for (; heap < end; ++heap, ++sets) {
      std::size_t rank = 0;
      if (words_ == 1) {
        const std::uint64_t* bit_of = bit_of_[heap % 2].data();
        const Value* here = values + heap;
        std::uint64_t set = *sets;
#pragma GCC unroll 4
        for (const FixedMove& move : near) set |= bit_of[*(here - move.distance) ^ move.value];
        rank = std::countr_one(set);
      } else {
        rank = first_missing_rank(values, heap, sets);
      }
      if (rank == 64 * words_) rank = first_missing_past_sets(values, heap);
      if (rank >= ranks) return heap;
      values[heap] = value_of_[heap % 2][rank];
    }
    return end;
  }

 private:
  void gather(const Value* values, std::size_t heap, std::span<const FixedMove> moves,
              std::uint64_t* sets) const {
    if (!moves.empty())
      kernels_.gather(values, {heap, moves, coset_, last_rare_heap_, words_}, sets);
  }

  bool reaches(std::span<const FixedMove> moves, const Value* values, std::size_t heap,
               std::size_t rank) const {
    const Value value = value_of_[heap % 2][rank];
    return std::ranges::any_of(moves, [&](const FixedMove& move) {
      return (values[heap - move.distance] ^ move.value) == value;
    });
  }

  // Large sets leave few ranks, and each is tried against the near moves.
  std::size_t first_missing_rank(const Value* values, std::size_t heap,
                                 const std::uint64_t* sets) const {
    for (std::size_t word = 0; word < words_; ++word) {
      for (std::uint64_t left = ~sets[word * block_heaps]; left != 0; left &= left - 1) {
        const std::size_t rank = 64 * word + std::countr_zero(left);
        if (!reaches(near_, values, heap, rank)) return rank;
      }
    }
    return 64 * words_;
  }

  [[gnu::noinline]] std::size_t first_missing_past_sets(const Value* values,
                                                        std::size_t heap) const {
    std::size_t rank = 64 * words_;
    while (rank < value_of_[0].size() &&
           (reaches(near_, values, heap, rank) || reaches(middle_, values, heap, rank) ||
            reaches(distant_, values, heap, rank))) {
      ++rank;
    }
    return rank;
  }

  Kernels<Value> kernels_;
  std::vector<std::uint64_t> splits_;
  Coset coset_;
  std::size_t words_;
  std::size_t last_rare_heap_ = 0;
  // Near moves are the takes, and those that can land in the heap's own block.
  std::vector<FixedMove> near_, middle_, distant_;
  // By the parity of the heap: the common value of each rank, and each value's bit in a first word.
  std::array<std::vector<Value>, 2> value_of_;
  std::array<std::vector<std::uint64_t>, 2> bit_of_;
};

}  // namespace grundy::heaps
