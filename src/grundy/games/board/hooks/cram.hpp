// What the nim value search knows about Cram.
#pragma once

#include <grundy/games/board/domineering.hpp>

namespace grundy {

template <class Bits>
struct SearchedCram : Domineering<Bits> {
  using State = Planes<Bits, 1>;
  using Domineering<Bits>::grid;

  explicit SearchedCram(const Diagram& diagram) : Domineering<Bits>(diagram) {
    for (int row = 0; row < grid.rows() && grid.rows() == grid.columns(); ++row) {
      for (int column = row; column < grid.columns(); ++column) {
        diagonals[column - row] |= only<Bits>(row * grid.columns() + column);
      }
    }
  }

  void opposite() const = delete;  // pieces() turns them itself

  bool is_small(const State& state) const { return count(state[0]) <= 10; }

  // Of two pieces with as many cells, the one with more moves is the harder.
  int size(const State& state) const {
    return 2 * count(state[0]) + count(this->places(state[0], Player::left)) +
           count(this->places(state[0], Player::right));
  }

  template <class Visit>
  void pieces(const State& state, Visit&& visit) const {
    for_each_group(without_spare_cells(state[0]), [&](State piece) {
      if (count(piece[0]) == 2) return visit(State{3});
      piece = grid.representative(piece);
      if (grid.rows() == grid.columns())
        piece = std::min(piece, grid.representative(State{transposed(piece[0])}));
      if (is_small(piece) || !is_mirrored(piece[0])) visit(piece);
    });
  }

  // Where two diagonal cells of a 2 by 2 block touch only the other two, each flat domino in the
  // block plays as an upright one does. The block then does not join its left side to its right.
  template <class Visit>
  void for_each_group(Bits cells, Visit visit) const {
    const int width = grid.rows() > 1 ? grid.columns() : 0;
    const Bits down = cells & grid.north(cells);
    Bits right = cells & grid.west(cells);
    const Bits no_up = ~(down << width);
    const Bits no_left = ~(right << 1);
    const Bits falling = no_up & no_left & (~down & ~right) >> 1 >> width;
    const Bits rising = (no_up & ~right) >> 1 & (~down & no_left) >> width;
    const Bits blocks = right & down & right >> width & (falling | rising);
    right &= ~(blocks | blocks << width);
    while (cells) {
      Bits group = cells ^ without_lowest(cells);
      for (Bits before = 0; group != before && group != cells;) {
        before = group;
        group |= (right + (group & right)) ^ right;  // the carry runs to the end of each row
        group |= (group & down) << width | (group >> width & down) | (group >> 1 & right);
        group |= (group & down) << width | (group >> width & down) | (group >> 1 & right);
      }
      cells ^= group;
      if (without_lowest(group)) visit(State{group});
    }
  }

  // On a square board. The cells of a diagonal all move by the same number of bits.
  Bits transposed(Bits cells) const {
    Bits result = 0;
    for (int i = 0, shift = 0; i < grid.rows(); ++i, shift += grid.rows() - 1) {
      result |= (cells & diagonals[i]) << shift | (cells >> shift & diagonals[i]);
    }
    return result;
  }

  // Call a cell with one neighbour a leaf, and that neighbour a hub. A hub needs only one leaf, and
  // a cell that touches only hubs is as good as a second leaf to each.
  Bits without_spare_cells(Bits cells) const {
    const Bits up = grid.south(cells) & cells;
    const Bits down = grid.north(cells) & cells;
    const Bits left = grid.east(cells) & cells;
    const Bits right = grid.west(cells) & cells;
    const Bits leaves = (up ^ down ^ left ^ right) & ~((up & down) | (left & right));
    Bits hubs = grid.north(leaves & up);
    Bits kept = leaves & up;
    kept |= leaves & down & ~grid.north(hubs);
    hubs |= grid.south(leaves & down);
    kept |= leaves & left & ~grid.east(hubs);
    hubs |= grid.west(leaves & left);
    kept |= leaves & right & ~grid.west(hubs);
    hubs |= grid.east(leaves & right);
    return kept | hubs | (cells & grid.neighbours(cells & ~hubs));
  }

  // Whether a half turn maps the cells to themselves, and each domino to one apart from it. The
  // second player then wins by copying.
  bool is_mirrored(Bits cells) const {
    const int first = lowest(cells);
    const int last = highest(cells);
    if (reversed(cells) >> (capacity<Bits> - 1 - last) != cells >> first) return false;
    const int width = grid.columns();
    const int rows = first / width + last / width;
    const int columns = first % width + last % width;
    bool fits = true;
    for_each_cell(cells, [&](int cell) {
      fits &= cell % width <= columns && columns - cell % width < width;
    });
    return fits &&
           ((rows & columns & 1) != 0 || !(cells & only<Bits>(rows / 2 * width + columns / 2)));
  }

  std::array<Bits, 11> diagonals = {};  // from the main one to the top right corner
};

}  // namespace grundy
