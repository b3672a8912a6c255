// Connect Four for minimax. The moves of a node are judged together, one in each lane of a vector.
#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <type_traits>
#include <vector>

#include <grundy/games/board/connect4_board.hpp>

namespace grundy {

template <class Bits>
class Connect4Tree {
 public:
  using Points = int;
  using Stored = std::int8_t;

  struct Node {
    Bits mover;
    Bits stones;  // of both players
    Bits mover_threats;
    Bits other_threats;
    Bits key;
  };

  Connect4Tree(int columns, int rows, Isa isa) : board(columns, rows), isa_(isa) {}

  Node node(const Bits& mover, const Bits& stones) const {
    return {mover, stones, board.threats(mover), board.threats(mover ^ stones),
            key_of(mover, stones, count(stones))};
  }

  static auto key(const Node& node) {
    return std::bit_cast<std::array<Word, capacity<Bits> / 64>>(node.key);
  }

  Bounds<int> bounds(const Node& node) const {
    const int empty = count(board.cells ^ node.stones);
    return board.fours(node.mover ^ node.stones) ? exactly(-win_score(empty))
                                                 : race_bounds(empty, 1, 1);
  }

  template <class Visit>
  void candidates(const Node& node, Visit&& visit) const {
#if GRUNDY_X86
    if constexpr (std::same_as<Bits, Word>) {
      if (isa_ >= Isa::avx512) return candidates_avx512(node, visit);
      if (isa_ >= Isa::avx2) return candidates_avx2(node, visit);
    }
#endif
    candidates_in<Bits>(node, visit);
  }

  Connect4Board<Bits> board;

 private:
  // What is known after a move by B, with A to move next.
  template <class B>
  struct After {
    B move;
    B threats;  // B's
    B useful;   // those that are not above one of A's
    B replies;  // A's moves that do not lose at once
    B a_fours;  // that A might make though B follows up; all ones if B cannot follow up
    B b_fours;  // that B then makes
    B spare;    // a cell for each point that B then scores by a threat that he has already
    B key;
  };

  // All ones in each lane that is not zero.
  template <class B>
  GRUNDY_KERNEL static B if_any(const B& some) {
    if constexpr (std::same_as<B, Bits>) {
      return some ? ~B{} : B{};
    } else {
      return -((some | -some) >> 63);
    }
  }

  template <class B>
  GRUNDY_KERNEL static B but_lowest(const B& some) {
    if constexpr (std::same_as<B, WideBits>) {
      return without_lowest(some);
    } else {
      return some & (some - 1);
    }
  }

  // The mover's stones under a mark on top of each column tell a position from all others.
  template <class B>
  GRUNDY_KERNEL B key_of(const B& mover, const B& stones, int stone_count) const {
    constexpr int most_stones_for_symmetry = 12;  // later, mirror images seldom meet
    const B key = mover | board.tops(stones);
    if (stone_count > most_stones_for_symmetry) return key;
    const B image = board.mirrored(key);
    const B difference = key ^ image;
    return key ^ (difference & if_any(key & (difference ^ but_lowest(difference))));
  }

  // Allis' follow-up: B answers each move in the same column, and so takes every other cell. The
  // columns with an odd number left are paired: a move in one is answered in another. If that
  // leaves one over, B needs a column in which he has a threat on a cell that would go to A; the
  // parities there change places, and the game ends before that column fills. A gets no cell above
  // a threat that B will take.
  template <class B>
  GRUNDY_KERNEL void follow_up(After<B>& after, const B& a, const B& b, const B& playable,
                               int empty_count) const {
    const B empty = ~(a | b) & board.cells;
    B leads = B{} | board.leads;
    B impossible = {};
    if (empty_count % 2 != 0) {
      const B odd_threats = after.threats & leads & ~playable;
      const B chosen = odd_threats ^ but_lowest(odd_threats);
      leads ^= board.and_above(chosen) | board.and_below(chosen);
      impossible = ~if_any(chosen);
    }
    const B a_cells = (empty & leads) | playable;
    const B b_cells = empty & ~a_cells;
    const B unreached = board.and_above(after.threats & b_cells);
    after.a_fours = board.fours((a | a_cells) & ~unreached) | impossible;
    after.b_fours = board.fours(b | b_cells);
    after.spare = unreached & ~board.leads;
  }

  template <class B>
  GRUNDY_KERNEL After<B> judge(const Node& node, const B& move, int empty_count) const {
    const B a = B{} | (node.mover ^ node.stones);
    const B b = move | node.mover;
    const B playable = board.tops(a | b) & board.cells;
    After<B> after;
    after.move = move;
    after.threats = board.threats(b) & ~(a | b);
    after.useful = after.threats & ~(board.and_above(node.other_threats & ~node.stones) << 1);
    after.replies = safe_moves(playable, after.threats);
    after.key = key_of(a, a | b, board.columns * board.rows - empty_count);
    follow_up(after, a, b, playable, empty_count);
    return after;
  }

  // One threat must be blocked and two cannot be; nobody should play just below one.
  template <class B>
  GRUNDY_KERNEL static B safe_moves(const B& playable, const B& threats) {
    const B forced = playable & threats;
    return (forced | (playable & ~if_any(forced))) & ~if_any(but_lowest(forced)) & ~(threats >> 1);
  }

  template <class B, class Visit>
  GRUNDY_KERNEL void candidates_in(const Node& node, Visit& visit) const {
    const int empty = count(board.cells ^ node.stones) - 1;  // after the move
    const Bits playable = board.tops(node.stones) & board.cells;
    if (playable & node.mover_threats) return visit({node, 0, exactly(-win_score(empty)), 0});
    const Bits safe = safe_moves(playable, node.other_threats);
    if (!safe) return visit({node, 0, exactly(win_score(empty - 1)), 0});

    constexpr int lanes = capacity<B> / capacity<Bits>;
    for (int first = 0; first < board.columns; first += lanes) {
      B columns;
      std::memcpy(&columns, &board.column[first], sizeof(B));
      if (lanes == 1 && !(board.column[first] & safe)) continue;
      using Lanes = After<std::array<Bits, lanes>>;
      const auto after = std::bit_cast<Lanes>(judge(node, columns & safe, empty));
      for (int lane = 0; lane < lanes; ++lane) {
        if (after.move[lane]) visit(candidate(node, after, lane, first + lane, empty));
      }
    }
  }

  template <class Lanes>
  GRUNDY_KERNEL Candidate<Node, int> candidate(const Node& node, const After<Lanes>& after,
                                               int lane, int column, int empty) const {
    Bounds<int> bounds = race_bounds(empty, 2, 1);
    bounds.lower = after.replies[lane] ? -win_score(empty - 4) : bounds.lower;
    const int held_to = -std::max(count(after.spare[lane]), after.b_fours[lane] ? 1 : 0);
    bounds.upper = after.a_fours[lane] ? bounds.upper : held_to;
    bounds.upper = after.replies[lane] ? bounds.upper : bounds.lower;

    // Make threats, do not give one away, and otherwise play near the middle.
    const bool gives_away = static_cast<bool>(after.move[lane] << 1 & node.mover_threats);
    const int off_centre = std::abs(4 * column + 1 - 2 * (board.columns - 1));
    const int priority = 32 * count(after.useful[lane]) - (gives_away ? 50 : 0) - off_centre;
    return {{node.mover ^ node.stones, node.stones | after.move[lane], node.other_threats,
             after.threats[lane], after.key[lane]},
            0,
            bounds,
            priority};
  }

#if GRUNDY_X86
  using FourWords [[gnu::vector_size(32)]] = Word;
  using EightWords [[gnu::vector_size(64)]] = Word;

  template <class Visit>
  [[gnu::target(GRUNDY_TARGET_AVX2), gnu::flatten]] void candidates_avx2(const Node& node,
                                                                         Visit& visit) const {
    candidates_in<FourWords>(node, visit);
  }

  template <class Visit>
  [[gnu::target(GRUNDY_TARGET_AVX512), gnu::flatten]] void candidates_avx512(const Node& node,
                                                                             Visit& visit) const {
    candidates_in<EightWords>(node, visit);
  }
#endif

  Isa isa_;
};

}  // namespace grundy
