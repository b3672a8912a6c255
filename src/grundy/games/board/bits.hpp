// Sets of cells as bits: one machine word for speed, or WideBits for size.
#pragma once

#include <array>
#include <bit>
#include <compare>
#include <cstddef>
#include <cstdint>

#include <boost/container_hash/hash.hpp>

namespace grundy {

using Word = std::uint64_t;

// Where the build may not assume the instruction, std::popcount is a call into libgcc.
constexpr int count(Word bits) {
  bits -= bits >> 1 & 0x5555555555555555;
  bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
  return static_cast<int>(((bits + (bits >> 4)) & 0x0f0f0f0f0f0f0f0f) * 0x0101010101010101 >> 56);
}

// Both need a set that is not empty.
constexpr int lowest(Word bits) { return __builtin_ctzll(bits); }
constexpr int highest(Word bits) { return 63 - __builtin_clzll(bits); }

constexpr Word without_lowest(Word bits) { return bits & (bits - 1); }

constexpr Word reversed(Word bits) {
  bits = (bits >> 1 & 0x5555555555555555) | (bits & 0x5555555555555555) << 1;
  bits = (bits >> 2 & 0x3333333333333333) | (bits & 0x3333333333333333) << 2;
  bits = (bits >> 4 & 0x0f0f0f0f0f0f0f0f) | (bits & 0x0f0f0f0f0f0f0f0f) << 4;
  return __builtin_bswap64(bits);
}

// Two words, for boards a little too large for one.
using DoubleWord = boost::uint128_type;

constexpr Word low_word(DoubleWord bits) { return static_cast<Word>(bits); }
constexpr Word high_word(DoubleWord bits) { return static_cast<Word>(bits >> 64); }

constexpr int count(DoubleWord bits) { return count(low_word(bits)) + count(high_word(bits)); }
constexpr int lowest(DoubleWord bits) {
  return low_word(bits) ? lowest(low_word(bits)) : 64 + lowest(high_word(bits));
}
constexpr int highest(DoubleWord bits) {
  return high_word(bits) ? 64 + highest(high_word(bits)) : highest(low_word(bits));
}
constexpr DoubleWord without_lowest(DoubleWord bits) { return bits & (bits - 1); }
constexpr DoubleWord reversed(DoubleWord bits) {
  return DoubleWord{reversed(low_word(bits))} << 64 | reversed(high_word(bits));
}

// Enough bits for a Go board, with the operations of a Word.
class WideBits {
 public:
  constexpr WideBits(Word low = 0) : words_{low} {}

  explicit operator bool() const { return *this != WideBits(); }
  auto operator<=>(const WideBits&) const = default;

  WideBits& operator&=(const WideBits& other) {
    for (int i = 0; i < size; ++i) words_[i] &= other.words_[i];
    return *this;
  }
  WideBits& operator|=(const WideBits& other) {
    for (int i = 0; i < size; ++i) words_[i] |= other.words_[i];
    return *this;
  }
  WideBits& operator^=(const WideBits& other) {
    for (int i = 0; i < size; ++i) words_[i] ^= other.words_[i];
    return *this;
  }
  friend WideBits operator&(WideBits a, const WideBits& b) { return a &= b; }
  friend WideBits operator|(WideBits a, const WideBits& b) { return a |= b; }
  friend WideBits operator^(WideBits a, const WideBits& b) { return a ^= b; }
  friend WideBits operator~(WideBits bits) {
    for (Word& word : bits.words_) word = ~word;
    return bits;
  }
  WideBits operator<<(int places) const;
  WideBits operator>>(int places) const;

  friend int count(const WideBits& bits);
  friend int lowest(const WideBits& bits);
  friend int highest(const WideBits& bits);
  friend WideBits without_lowest(WideBits bits);
  friend WideBits reversed(const WideBits& bits);
  friend std::size_t hash_value(const WideBits& bits) { return boost::hash_value(bits.words_); }

 private:
  static constexpr int size = 6;

  std::array<Word, size> words_;
};

template <class Bits>
inline constexpr int capacity = 8 * sizeof(Bits);

template <class Bits>
Bits only(int cell) {
  return Bits(1) << cell;
}

template <class Bits, class Visit>
void for_each_cell(Bits cells, Visit&& visit) {
  for (; cells; cells = without_lowest(cells)) visit(lowest(cells));
}

// The least superset of `seed` that holds all that step() gives for it.
template <class Bits, class Step>
Bits closure(Bits seed, Step step) {
  for (Bits next = seed | step(seed); next != seed; next |= step(seed)) seed = next;
  return seed;
}

// Visits the closure of each of `seeds`, once each. The steps must be reversible.
template <class Bits, class Step, class Visit>
void for_each_region(Bits seeds, Step step, Visit&& visit) {
  while (seeds) {
    const Bits region = closure(seeds ^ without_lowest(seeds), step);
    seeds &= ~region;
    visit(region);
  }
}

// A position: one set of cells for each kind of content.
template <class Bits, int N>
struct Planes {
  std::array<Bits, N> planes = {};

  Bits& operator[](int index) { return planes[index]; }
  const Bits& operator[](int index) const { return planes[index]; }

  Bits support() const {
    Bits all = planes[0];
    for (int i = 1; i < N; ++i) all |= planes[i];
    return all;
  }

  template <class Change>
  Planes map(Change change) const {
    Planes result;
    for (int i = 0; i < N; ++i) result[i] = change(planes[i]);
    return result;
  }

  Planes within(const Bits& cells) const {
    return map([&](const Bits& plane) { return plane & cells; });
  }

  friend bool operator==(const Planes& a, const Planes& b) {
    Bits difference = 0;
    for (int i = 0; i < N; ++i) difference |= a[i] ^ b[i];
    return !difference;
  }
  friend bool operator<(const Planes& a, const Planes& b) {
    for (int i = 0; i + 1 < N; ++i) {
      if (a[i] != b[i]) return a[i] < b[i];
    }
    return a[N - 1] < b[N - 1];
  }
  friend std::size_t hash_value(const Planes& state) {
    std::size_t hash = 0;
    for (const Bits& plane : state.planes) {
      hash = std::rotl(hash * 0x9e3779b97f4a7c15, 32) + boost::hash<Bits>()(plane);
    }
    return hash;
  }
};

}  // namespace grundy
