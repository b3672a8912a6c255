// Handles to the values of short games. They mean something only to the store that made them.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>

namespace grundy {

// A dyadic rational. Even bits are the number itself in fixed point; odd bits index the store's
// table of those that do not fit. Each number has one handle.
struct Number {
  static constexpr int point = 17;
  static constexpr std::int32_t one = 1 << point;

  std::int32_t bits = 0;

  constexpr bool is_small() const { return (bits & 1) == 0; }
  bool operator==(const Number&) const = default;
};

// A value whose Left stop is 0. It is one of:
//   00 ups:15 nimber:15   some ups plus a nimber
//   01 index:30           the same, from the store's table of those that do not fit
//   1  address:31         a node of the store, which lists the canonical options
struct Shape {
  static constexpr std::uint32_t node_flag = 1U << 31;
  static constexpr std::uint32_t large_flag = 1U << 30;
  static constexpr int field = 15;
  static constexpr int max_small = (1 << (field - 1)) - 1;  // for both the ups and the nimber

  std::uint32_t bits = 0;

  static constexpr Shape small(int ups, std::uint32_t nimber) {
    return {(static_cast<std::uint32_t>(ups) << field | nimber) & (large_flag - 1)};
  }

  constexpr bool is_node() const { return bits >= node_flag; }
  constexpr bool is_small() const { return bits < large_flag; }
  constexpr int ups() const { return static_cast<std::int32_t>(bits << 2) >> (field + 2); }
  constexpr std::uint32_t nimber() const { return bits & ((1U << field) - 1); }
  bool operator==(const Shape&) const = default;
};

// The value of a short game, as its Left stop plus a shape. Equal values have equal handles, and
// the default is 0. By the number translation theorem, games that differ by a number have the same
// canonical options up to that number, so they share a shape and all that is known about it.
struct Game {
  Number offset;
  Shape shape;

  constexpr bool is_number() const { return shape.bits == 0; }
  constexpr bool is_number_up_star() const { return !shape.is_node(); }
  constexpr std::uint64_t bits() const { return std::bit_cast<std::uint64_t>(*this); }
  constexpr bool operator==(const Game& other) const { return bits() == other.bits(); }
  friend std::size_t hash_value(Game game) { return game.bits(); }
};

inline constexpr Game star = {{}, Shape::small(0, 1)};
inline constexpr Game up = {{}, Shape::small(1, 0)};

}  // namespace grundy
