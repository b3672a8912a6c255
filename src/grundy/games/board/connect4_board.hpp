// The geometry of a Connect Four board in bits. Columns run from the bottom up, each with a spare
// bit on top. The functions take one board in Bits, or several in a vector of them.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include <boost/config.hpp>

#include <grundy/base/cpu.hpp>
#include <grundy/games/board/bits.hpp>
#include <grundy/games/board/row_game.hpp>

// Vectors are passed only to functions that are inlined, so their calling convention is moot.
#pragma GCC diagnostic ignored "-Wpsabi"

namespace grundy {

using DoubleWord = boost::uint128_type;

template <std::same_as<DoubleWord> Bits>
int count(Bits bits) {
  return count(static_cast<Word>(bits)) + count(static_cast<Word>(bits >> 64));
}

template <std::same_as<DoubleWord> Bits>
int lowest(Bits bits) {
  return count((bits - 1) & ~bits);
}

template <class Bits>
class Connect4Board {
 public:
  // A row of four spans three steps, and a shift must be shorter than the bits.
  static bool fits(int columns, int rows) {
    return columns * (rows + 1) <= capacity<Bits> &&
           (3 * (rows + 2) < capacity<Bits> || std::same_as<Bits, WideBits>);
  }

  Connect4Board(int column_count, int row_count) : columns(column_count), rows(row_count) {
    for (int x = 0; x < columns; ++x) {
      bottom |= only<Bits>(x * (rows + 1));
      for (int y = 0; y < rows; ++y) {
        const Bits cell = only<Bits>(x * (rows + 1) + y);
        cells |= cell;
        column[x] |= cell;
        if ((rows - y) % 2 == 0) leads |= cell;
        for (int step = 0; 1 << step <= y; ++step) high_enough_[step] |= cell;
      }
    }
  }

  // The lowest empty cell of each column, or its spare bit if it is full.
  template <class B>
  GRUNDY_KERNEL B tops(const B& stones) const {
    return (stones << 1 | bottom) & ~stones;
  }

  // The cells that would complete a row of four with these stones, taken or not.
  template <class B>
  GRUNDY_KERNEL B threats(const B& stones) const {
    B found = stones << 1 & stones << 2 & stones << 3;
    for (int step = rows; step <= rows + 2; ++step) {
      const B before = stones << step;
      const B after = stones >> step;
      found |= before & stones << 2 * step & (stones << 3 * step | after);
      found |= after & stones >> 2 * step & (stones >> 3 * step | before);
    }
    return found & cells;
  }

  // The first cell of each row of four.
  template <class B>
  GRUNDY_KERNEL B fours(const B& stones) const {
    B found = {};
    for (const int step : {1, rows, rows + 1, rows + 2}) {
      const B pairs = stones & stones >> step;
      found |= pairs & pairs >> 2 * step;
    }
    return found;
  }

  template <class B>
  GRUNDY_KERNEL B and_above(const B& start) const {
    B some = start;
    for (int step = 0; 1 << step < rows; ++step) some |= some << (1 << step) & high_enough_[step];
    return some;
  }

  template <class B>
  GRUNDY_KERNEL B and_below(const B& start) const {
    B some = start;
    for (int step = 0; 1 << step < rows; ++step) some |= (some & high_enough_[step]) >> (1 << step);
    return some;
  }

  template <class B>
  GRUNDY_KERNEL B mirrored(const B& some) const {
    const Bits whole_column = column[0] << 1 | Bits(1);
    B image = {};
    for (int x = 0; x < columns; ++x) {
      image = image << (rows + 1) | (some >> x * (rows + 1) & whole_column);
    }
    return image;
  }

  int columns;
  int rows;
  Bits cells = 0;
  Bits bottom = 0;
  Bits leads = 0;  // the cells with an odd number above them
  std::array<Bits, max_row_game_cells> column = {};

 private:
  std::array<Bits, 8> high_enough_ = {};  // the cells with 2^i or more below them
};

}  // namespace grundy
