// The sparse space of a take-and-break game (Winning Ways, chapter 4).
//
// Call a value common at heap n if the parity of its bits under a mask, with that of n if the mask
// includes it, is a given bit; and rare if not. Call a heap what its own value is. The bit is such
// that a split into two common heaps, or two rare ones, has a rare value. So every split with a
// common value has a rare part, and with a good mask there are few of those.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

namespace grundy::heaps {

struct Coset {
  std::uint32_t mask = 1;
  bool with_heap_parity = false;
  bool common_parity = true;

  // The parity under the mask of the values that are common at `heap`.
  bool parity_at(std::size_t heap) const {
    return common_parity != (with_heap_parity && heap % 2 == 1);
  }

  bool is_common(std::uint32_t value, std::size_t heap) const {
    return (std::popcount(value & mask) % 2 == 1) == parity_at(heap);
  }

  // The bits under the lowest of the mask.
  std::uint32_t low_bits() const { return (mask & -mask) - 1; }

  // The place of a common value among the common values. It is the value without the lowest bit of
  // the mask, which the higher bits decide.
  std::uint32_t rank(std::uint32_t value) const {
    return (value & low_bits()) | (value >> 1 & ~low_bits());
  }

  std::uint32_t common_value(std::uint32_t rank, std::size_t heap) const {
    const std::uint32_t value = (rank & low_bits()) | (rank & ~low_bits()) << 1;
    return is_common(value, heap) ? value : value | (low_bits() + 1);
  }

  bool operator==(const Coset&) const = default;
};

}  // namespace grundy::heaps
