// The inner loops of the sequence engine, each in a portable form and in vector forms.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include <grundy/base/cpu.hpp>
#include <grundy/heaps/coset.hpp>

namespace grundy::heaps {

// Heaps whose options are gathered together, one in each lane.
inline constexpr std::size_t block_heaps = 64;
// Heaps that are verified together, one in each bit.
inline constexpr std::size_t tile_heaps = 512;
using Tile = std::array<std::uint64_t, tile_heaps / 64>;
// Values that one scan of splits can look for.
inline constexpr std::uint32_t window_values = 128;

// A move that every large heap n has, to the value G(n - distance) ^ value: a take, or a take and a
// split with one part fixed.
struct FixedMove {
  std::size_t distance;
  std::uint32_t value;

  auto operator<=>(const FixedMove&) const = default;
};

// The splits (a, tokens - a) for `first` <= a <= `last`.
struct Splits {
  std::size_t tokens, first, last;
};

// The values from `base`, a multiple of window_values, that a scan has yet to find.
class Wanted {
 public:
  explicit Wanted(std::uint32_t base) : base_(base) {}

  void add(std::uint32_t value) { bits_[value % 16] |= bit(value); }
  bool contains(std::uint32_t value) const {
    return (value ^ base_) < window_values && (bits_[value % 16] & bit(value)) != 0;
  }
  void remove(std::uint32_t value) {
    if ((value ^ base_) < window_values) bits_[value % 16] &= ~bit(value);
  }
  bool empty() const { return bits_ == decltype(bits_){}; }

  std::uint32_t base() const { return base_; }
  // By the low four bits of a value, a bit for its next three.
  const std::array<std::uint8_t, 16>& table() const { return bits_; }

 private:
  static std::uint8_t bit(std::uint32_t value) { return 1 << (value / 16 % 8); }

  std::uint32_t base_;
  std::array<std::uint8_t, 16> bits_{};
};

// Which options of a block of heaps to gather.
struct Gather {
  std::size_t first_heap;
  std::span<const FixedMove> moves;  // splits with a rare part, at least block_heaps away
  Coset coset;
  std::size_t last_rare_heap;
  std::size_t words;  // of each heap's set
};

template <class Value>
struct Kernels {
  // Removes the values of the splits from `wanted`, and may stop once it is empty.
  void (*scan)(const Value* values, Splits splits, Wanted& wanted);
  // Adds the ranks of the common options of heap i of the block to its set, whose word w is
  // sets[w * block_heaps + i].
  void (*gather)(const Value* values, const Gather& job, std::uint64_t* sets);
  // Set bit i of `words` words to whether values[i] is equal to, or greater than, `value`.
  void (*mark_equal)(const Value* values, Value value, std::size_t words, std::uint64_t* bits);
  void (*mark_greater)(const Value* values, Value value, std::size_t words, std::uint64_t* bits);
  // Clears from `open` the bits of `bitmap` that start at each of the offsets, and may stop once
  // none is left.
  void (*cover)(const std::uint64_t* bitmap, std::span<const std::uint32_t> offsets, Tile& open);
};

// For values of 8, 16 and 32 bits. The last are always portable.
template <class Value>
Kernels<Value> kernels(Isa isa);

}  // namespace grundy::heaps
