// The inner loops of the sequence engine, each in a portable form and in vector forms.
#pragma once

#include <array>
#include <bit>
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
// The values that one scan of splits looks for, as a set of bits.
inline constexpr std::uint32_t window_values = 128;
using Window = std::array<std::uint64_t, window_values / 64>;
// The fewest splits that a heap must have to be scanned.
inline constexpr std::size_t fewest_scanned_splits = 64;
// Scans and the sparse method take values below this, since vectors pack them as signed numbers.
inline constexpr std::size_t most_vector_range = 32768;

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

// Eight places in a bitmap, which are `shift` bits after the starts of these bytes. Sharing the
// shift lets one shift serve all eight.
struct BitmapPlaces {
  std::array<std::uint16_t, 8> bytes;
  std::uint16_t shift;
};
static_assert(std::endian::native == std::endian::little, "bitmaps are read by words and by bytes");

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
  // Both add v - base to `seen` for each value v of the splits that is in the window at `base`, a
  // multiple of its size. `collect` is the faster while many are new; `scan` stops once all are
  // seen. They are null where there are no vectors, since one plain pass is then the fastest.
  void (*collect)(const Value* values, Splits splits, Value base, Window& seen);
  void (*scan)(const Value* values, Splits splits, Value base, Window& seen);
  // Whether one of the splits has the value.
  bool (*find)(const Value* values, Splits splits, Value value);
  // Adds the ranks of the common options of heap i of the block to its set, whose word w is
  // sets[w * block_heaps + i].
  void (*gather)(const Value* values, const Gather& job, std::uint64_t* sets);
  // Set bit i of `words` words to whether values[i] is equal to, or greater than, `value`.
  void (*mark_equal)(const Value* values, Value value, std::size_t words, std::uint64_t* bits);
  void (*mark_greater)(const Value* values, Value value, std::size_t words, std::uint64_t* bits);
  // Clears from `open` the bits of `bitmap` that start at each of the places, and may stop once
  // none is left.
  void (*cover)(const void* bitmap, std::span<const BitmapPlaces> places, Tile& open);
};

// For values of 8, 16 and 32 bits. The last are always portable.
template <class Value>
Kernels<Value> kernels(Isa isa);

}  // namespace grundy::heaps
