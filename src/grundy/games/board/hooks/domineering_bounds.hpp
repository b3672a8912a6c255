// Bullock's bounds on the numbers of moves in Domineering. A player reserves disjoint areas of the
// board and answers each intrusion by playing in another; what she is sure to cover or spoil is
// then lost to the opponent.
#pragma once

#include <algorithm>

#include <grundy/games/board/grid.hpp>

namespace grundy {

// The board as one player sees it: her dominoes lie along, and the opponent's across.
template <class Bits>
class DomineeringLanes {
 public:
  DomineeringLanes(const Grid<Bits>& grid, Player player) {
    const Bits all = ~Bits(0);
    const int down = grid.rows() > 1 ? grid.columns() : 0;
    const bool upright = player == Player::left;
    along_ = upright ? down : 1;
    across_ = upright ? 1 : down;
    has_next_ = upright ? grid.north(all) : grid.west(all);
    has_below_ = upright ? grid.west(all) : grid.north(all);
    span_ = ((upright ? grid.rows() : grid.columns()) - 1) * along_;
  }

  Bits next(Bits cells) const { return (cells & has_next_) << along_; }
  Bits previous(Bits cells) const { return cells >> along_ & has_next_; }
  Bits below(Bits cells) const { return (cells & has_below_) << across_; }
  Bits above(Bits cells) const { return cells >> across_ & has_below_; }
  Bits beside(Bits cells) const { return above(cells) | below(cells); }

  // A domino is named by its first cell.
  Bits dominoes_in(Bits cells) const { return cells & previous(cells); }
  Bits dominoes_touching(Bits cells) const { return cells | previous(cells); }
  Bits cells_of(Bits dominoes) const { return dominoes | dominoes << along_; }

  // As many of the dominoes as fit together: every other one of each run.
  Bits pack(Bits dominoes) const {
    Bits chosen = dominoes & ~(dominoes << along_);
    Bits unbroken = dominoes & dominoes << along_;
    for (int shift = 2 * along_; shift < span_; shift *= 2) {
      chosen |= chosen << shift & unbroken;
      unbroken &= unbroken << shift;
    }
    return chosen;
  }

 private:
  int along_;
  int across_;
  int span_;
  Bits has_next_;
  Bits has_below_;
};

// One player's reserved areas, counted.
struct DomineeringReserve {
  int safe = 0;               // dominoes that the opponent cannot touch
  int protective = 0;         // 2 by 2 squares along a wall, where one move makes a safe one
  int exposed = 0;            // dominoes that one move may destroy along with another area
  int lone = 0;               // dominoes that must be destroyed one at a time
  int exposed_sheltered = 0;  // those of each kind with a cell that the opponent cannot use
  int lone_sheltered = 0;
  int spoilt = 0;  // other cells that the opponent cannot use
  // Safe dominoes that may be played one cell along, which spoils 1, 2 or 3 more cells.
  int shifts_1 = 0;
  int shifts_2 = 0;
  int shifts_3 = 0;
};

template <class Bits>
DomineeringReserve reserve_areas(const DomineeringLanes<Bits>& lanes, Bits empty) {
  DomineeringReserve reserve;
  const Bits dominoes = lanes.dominoes_in(empty);
  const Bits open_above = lanes.below(empty);
  const Bits open_below = lanes.above(empty);
  const Bits sheltered = empty & ~(open_above | open_below);

  const Bits walled =
      lanes.dominoes_in(empty & ~open_above) | lanes.above(lanes.dominoes_in(empty & ~open_below));
  Bits squares = lanes.pack(dominoes & lanes.above(dominoes) & walled);
  const Bits under = lanes.below(lanes.cells_of(squares));
  squares &= ~lanes.dominoes_touching(under | lanes.below(under));  // no move may reach two
  const Bits square_cells = lanes.cells_of(squares | lanes.below(squares));
  reserve.protective = count(squares);

  Bits safe = lanes.pack(lanes.dominoes_in(sheltered));
  // A last sheltered cell with nothing after it changes places with the domino before it.
  const Bits odd = sheltered & ~lanes.cells_of(safe) & ~lanes.previous(empty & ~square_cells);
  const Bits moved = safe & lanes.previous(lanes.previous(odd));
  safe ^= moved | lanes.next(moved);
  Bits free = empty & ~(square_cells | lanes.cells_of(safe));
  const Bits vulnerable = lanes.pack(lanes.dominoes_in(free));
  const Bits taken = square_cells | lanes.cells_of(vulnerable);
  const Bits near_taken = lanes.beside(taken);
  const Bits exposed = vulnerable & lanes.dominoes_touching(near_taken);
  const Bits with_shelter = vulnerable & lanes.dominoes_touching(sheltered);
  free &= ~taken;
  reserve.safe = count(safe);
  reserve.exposed = count(exposed);
  reserve.lone = count(vulnerable) - reserve.exposed;
  reserve.exposed_sheltered = count(with_shelter & exposed);
  reserve.lone_sheltered = count(with_shelter) - reserve.exposed_sheltered;
  reserve.spoilt = count(free & sheltered);

  free &= ~(sheltered | near_taken);
  const Bits before = lanes.previous(safe) & free;
  Bits shifts = before | (lanes.next(lanes.next(safe & ~lanes.next(before))) & free);
  shifts &= ~lanes.below(shifts);
  const Bits ends_above = shifts & lanes.below(empty & ~open_above);
  const Bits ends_below = shifts & lanes.above(empty & ~open_below);
  reserve.shifts_3 = count(ends_above & ends_below);
  reserve.shifts_2 = count(ends_above ^ ends_below);
  reserve.shifts_1 = count(shifts & ~(ends_above | ends_below));
  return reserve;
}

// The reserve once its owner has made one move in it, which then counts as a safe one.
inline DomineeringReserve after_first_move(DomineeringReserve r) {
  const bool odd_square = r.protective % 2 != 0;
  const bool odd_exposed = !odd_square && r.exposed % 3 != 0;
  const bool odd_lone = !odd_square && !odd_exposed && r.lone % 2 != 0;
  const bool even = !odd_square && !odd_exposed && !odd_lone;
  const bool shift_3 = even && r.shifts_3 % 2 != 0;
  const bool shift_2 = even && !shift_3 && r.shifts_2 % 2 != 0;
  const bool shift_1 = even && !shift_3 && !shift_2 && r.shifts_1 % 2 != 0;
  const bool no_shift = even && !shift_3 && !shift_2 && !shift_1;
  const bool exposed = odd_exposed || (no_shift && r.exposed > 0);
  const bool lone = odd_lone || (no_shift && !exposed && r.lone > 0);
  r.protective -= odd_square;
  r.exposed -= exposed;
  r.lone -= lone;
  r.safe += 2 * odd_square + exposed + lone;
  r.exposed_sheltered = std::min(r.exposed_sheltered, r.exposed);
  r.lone_sheltered = std::min(r.lone_sheltered, r.lone);
  r.shifts_3 -= shift_3;
  r.shifts_2 -= shift_2;
  r.shifts_1 -= shift_1;
  r.spoilt += 3 * shift_3 + 2 * shift_2 + shift_1;
  return r;
}

// With the opponent to move: the moves that the owner is sure of, and the cells left to the
// opponent.
struct DomineeringPromise {
  int moves;
  int cells;
  int squares;  // the protective areas that she is sure to play in, twice over
};

inline DomineeringPromise promise_of(DomineeringReserve r, int empty_cells) {
  const int odd_square = r.protective & 1;
  r.protective -= odd_square;
  r.exposed += 2 * odd_square;
  const bool odd_exposed = r.exposed % 3 != 0;
  const bool odd_lone = (r.lone & 1) != 0;
  const int extra = odd_exposed && odd_lone;
  const int moves = r.safe + r.protective + r.exposed / 3 + r.lone / 2 + extra;

  int spoilt = r.spoilt - extra;
  spoilt += r.exposed_sheltered - (r.exposed / 3 - (r.exposed - r.exposed_sheltered) / 3);
  spoilt += r.lone_sheltered - (r.lone / 2 - (r.lone - r.lone_sheltered) / 2);
  // The players take the shifts in turn, best first; she starts if he destroyed the last area.
  const int starts = odd_exposed != odd_lone;
  spoilt += (r.shifts_3 + starts) / 2 + (r.shifts_3 + r.shifts_2 + starts) / 2 +
            (r.shifts_3 + r.shifts_2 + r.shifts_1 + starts) / 2;
  return {moves, empty_cells - 2 * moves - spoilt, r.protective};
}

}  // namespace grundy
