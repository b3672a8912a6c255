// The geometry of a rectangular bitboard: neighbours and symmetries.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <grundy/games/board/bits.hpp>
#include <grundy/games/board/diagram.hpp>

namespace grundy {

static_assert(max_board_cells == capacity<WideBits>);

enum class Direction : std::uint8_t { north, south, west, east };

inline constexpr std::array<Direction, 4> all_directions = {Direction::north, Direction::south,
                                                            Direction::west, Direction::east};

// The cell in row r and column c, both from 0, is bit r * columns + c.
template <class Bits>
class Grid {
 public:
  Grid(int rows, int columns) : rows_(rows), columns_(columns), stride_(rows > 1 ? columns : 0) {
    for (int cell = 0; cell < rows * columns; ++cell) {
      const Bits bit = only<Bits>(cell);
      row_start_[cell] = cell - cell % columns;
      (cell < columns ? first_row_ : has_north_) |= bit;
      if (cell + columns < rows * columns) has_south_ |= bit;
      if (cell % columns > 0) has_west_ |= bit;
      if (cell % columns + 1 < columns) has_east_ |= bit;
    }
  }

  int rows() const { return rows_; }
  int columns() const { return columns_; }
  bool operator==(const Grid& other) const {
    return rows_ == other.rows_ && columns_ == other.columns_;
  }

  // Each cell moved one step; those that would leave the board are lost.
  Bits north(const Bits& cells) const { return (cells & has_north_) >> stride_; }
  Bits south(const Bits& cells) const { return (cells & has_south_) << stride_; }
  Bits west(const Bits& cells) const { return (cells & has_west_) >> 1; }
  Bits east(const Bits& cells) const { return (cells & has_east_) << 1; }
  Bits step(Direction direction, const Bits& cells) const {
    if (direction == Direction::north) return north(cells);
    if (direction == Direction::south) return south(cells);
    return direction == Direction::west ? west(cells) : east(cells);
  }

  // What one step adds to a cell's number.
  int offset(Direction direction) const {
    const int size = direction == Direction::north || direction == Direction::south ? columns_ : 1;
    return direction == Direction::north || direction == Direction::west ? -size : size;
  }

  Bits neighbours(const Bits& cells) const {
    return north(cells) | south(cells) | west(cells) | east(cells);
  }

  // The cells themselves, and those a king's move away.
  Bits surroundings(const Bits& cells) const {
    const Bits band = cells | west(cells) | east(cells);
    return band | north(band) | south(band);
  }

  // The least of the position's mirror images, each moved to the top left corner.
  template <int N>
  Planes<Bits, N> representative(const Planes<Bits, N>& state) const {
    const Bits support = state.support();
    if (!support) return state;
    const Box box = box_of(support);
    const auto turn = [&](const Bits& plane) {
      return reversed(plane) >> (capacity<Bits> - box.last_row - box.width);
    };
    const auto upright = state.map([&](const Bits& plane) { return plane >> box.corner; });
    // In machine words, a few rows too many cost less than a loop whose length cannot be foreseen.
    const int last_row = capacity<Bits> <= 128 ? (rows_ - 1) * columns_ : box.last_row;
    const auto flipped = upright.map([&](const Bits& plane) {
      Bits result = 0;
      for (int row = 0; row <= last_row; row += columns_) {
        result |= (plane >> row & first_row_) << (last_row - row);
      }
      return result >> (last_row - box.last_row);
    });
    return std::min(std::min(upright, upright.map(turn)), std::min(flipped, flipped.map(turn)));
  }

  // Rows for columns, if the result fits. The cells must lie in the top left corner.
  std::optional<Bits> transposed(const Bits& cells) const {
    Bits result = 0;
    for (int row = 0; row < rows_; ++row) {
      const Bits line = cells >> (row * columns_) & first_row_;
      if (line && (row >= columns_ || highest(line) >= rows_)) return std::nullopt;
      for_each_cell(line, [&](int column) { result |= only<Bits>(column * columns_ + row); });
    }
    return result;
  }

  // Plane i holds the cells that have letters[i].
  template <int N>
  static Planes<Bits, N> read(const Diagram& diagram, std::string_view letters) {
    Planes<Bits, N> state;
    for (int cell = 0; cell < std::ssize(diagram.cells); ++cell) {
      const std::size_t plane = letters.find(diagram.cells[cell]);
      if (plane < N) state[plane] |= only<Bits>(cell);
    }
    return state;
  }

  // The inverse of read(); letters[N] marks a cell that is in no plane.
  template <int N>
  std::string expression(std::string_view game, const Planes<Bits, N>& state,
                         std::string_view letters) const {
    return board_expression(game, rows_, columns_, [&](int cell) {
      int plane = 0;
      while (plane < N && !(state[plane] & only<Bits>(cell))) ++plane;
      return letters[plane];
    });
  }

  std::string name(int cell) const { return cell_name(cell, columns_); }

 private:
  struct Box {
    int corner;    // the top left cell
    int last_row;  // the bottom left cell, less the corner
    int width;
  };

  Box box_of(const Bits& cells) const {
    const int top = row_start_[lowest(cells)];
    const int bottom = row_start_[highest(cells)];
    Bits shadow = cells;
    for (int shift = columns_; shift < rows_ * columns_; shift *= 2) shadow |= shadow >> shift;
    shadow &= first_row_;
    return {top + lowest(shadow), bottom - top, highest(shadow) - lowest(shadow) + 1};
  }

  int rows_;
  int columns_;
  int stride_;  // the columns, or 0 for one row, whose length might be no valid shift
  Bits first_row_ = 0;
  Bits has_north_ = 0;
  Bits has_south_ = 0;
  Bits has_west_ = 0;
  Bits has_east_ = 0;
  std::array<std::uint16_t, capacity<Bits>> row_start_ = {};
};

}  // namespace grundy
