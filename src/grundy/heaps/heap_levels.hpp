// A sequence with a period p and a saltus s > 0, in finitely many terms.
//
// Take a power of two B that is a multiple of the even part of s, and above the values of the
// preperiod and the first period. A value is B * level + low. With q the odd part of s, adding
// P = p * B * q / s to a heap of level 1 or more adds q to its level and keeps its low, and every
// heap of a level above q comes about so. A level's type is 0 for level 0, and otherwise the number
// from 1 to q that it equals modulo q. So each heap is a shifted sample: a heap whose level is its
// type. The shift keeps q * heap - P * level, the heap's offset.
//
// Parts with given samples and levels therefore make up a heap exactly if their offsets sum to the
// heap's, less q times the take, and less P times the amount by which their levels exceed its
// level.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

#include <grundy/heaps/heap_move.hpp>
#include <grundy/heaps/period.hpp>

namespace grundy::heaps {

class HeapLevels {
 public:
  struct Sample {
    std::int64_t offset;
    std::uint32_t low;
  };

  // The types of the levels of three parts. A part that a move does not have has level 0.
  using Types = std::array<std::uint32_t, 3>;

  // `values` reach past the first period and past the largest take.
  HeapLevels(const HeapRules& rules, const ValueArray& values, const Period& period);

  std::uint32_t base() const { return base_; }    // B
  std::uint32_t cycle() const { return cycle_; }  // q
  std::int64_t shift() const { return shift_; }   // P
  std::size_t last_of_level_0() const { return last_of_level_0_; }
  const std::vector<Sample>& samples(std::uint32_t type) const { return samples_[type]; }

  std::uint32_t type_of(std::uint32_t level) const {
    return level == 0 ? 0 : (level - 1) % cycle_ + 1;
  }

  // The least and the greatest amount by which the levels of a heap's parts can exceed its own.
  int least_excess() const { return least_excess_; }
  int most_excess() const { return most_excess_; }

  // Three levels have the nim sum Y and the sum Y + 2 * C exactly if each place has as many ones as
  // its bit in Y and twice its bit in C. This visits each way to append that many ones to them.
  template <class Visit>
  void append_bits(const Types& types, int ones, Visit visit) const {
    for (unsigned bits = 0; bits < 8; ++bits) {
      if (std::popcount(bits) != ones) continue;
      Types next{};
      for (int i = 0; i < 3; ++i) next[i] = type_of(2 * types[i] + (bits >> i & 1));
      visit(next, bits);
    }
  }

  // Some move from `heap`, whose value is `value`, to `target`, if it has one that leaves a heap.
  std::optional<HeapMove> move_to(const Integer& heap, const Integer& value, const Integer& target,
                                  Limits& limits) const;

 private:
  using Levels = std::array<Integer, 3>;

  std::optional<HeapMove> move_with(const Types& types, const Levels& levels, std::int64_t offset,
                                    std::uint32_t low, Limits& limits) const;

  const HeapRules& rules_;
  std::uint32_t base_, cycle_;
  std::int64_t shift_;
  std::size_t last_of_level_0_ = 0;
  int least_excess_, most_excess_;
  std::vector<std::vector<Sample>> samples_;  // by type, and then by increasing offset
};

}  // namespace grundy::heaps
