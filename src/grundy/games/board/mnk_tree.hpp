// The m,n,k-game for minimax.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include <boost/config.hpp>

#include <grundy/base/function_ref.hpp>
#include <grundy/games/board/row_game.hpp>

namespace grundy {

class MnkTree {
 public:
  using Cells = boost::uint128_type;  // row by row
  using Points = int;
  using Stored = std::int8_t;
  using Key = std::array<std::uint64_t, 4>;

  struct Node {
    Cells mover = 0;
    Cells other = 0;

    bool operator==(const Node&) const = default;
  };

  MnkTree(int rows, int columns, int k);

  int empty_cells(const Node& node) const;
  bool has_row(Cells stones) const;

  Key key(const Node& node) const;
  Bounds<int> bounds(const Node& node) const;
  void candidates(const Node& node, FunctionRef<void(const Candidate<Node, int>&)> visit) const;

 private:
  struct Prospects;

  Prospects prospects(Cells mine, Cells theirs) const;

  int cells_;
  std::vector<Cells> windows_;                         // every k cells in a row
  std::vector<std::vector<std::uint8_t>> symmetries_;  // where each takes each cell
};

}  // namespace grundy
