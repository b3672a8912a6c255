#include <algorithm>
#include <bit>
#include <tuple>

#include <grundy/games/board/mnk_tree.hpp>

namespace grundy {
namespace {

using Cells = MnkTree::Cells;

std::uint64_t low(Cells cells) { return static_cast<std::uint64_t>(cells); }
std::uint64_t high(Cells cells) { return static_cast<std::uint64_t>(cells >> 64); }

template <class Visit>
void for_each_of(Cells cells, Visit visit) {
  for (auto bits = low(cells); bits != 0; bits &= bits - 1) visit(std::countr_zero(bits));
  for (auto bits = high(cells); bits != 0; bits &= bits - 1) visit(64 + std::countr_zero(bits));
}

int size(Cells cells) { return std::popcount(low(cells)) + std::popcount(high(cells)); }

// A window that lacks n stones weighs 2^-n, in units of this, rounded up.
constexpr int weight_bits = 40;
constexpr std::uint64_t one = std::uint64_t{1} << weight_bits;

}  // namespace

// What the windows that are free of the opponent's stones offer a player.
struct MnkTree::Prospects {
  int fewest_lacking = max_row_game_cells;
  Cells winning = 0;
  std::uint64_t weight = 0;
  std::array<std::uint64_t, max_row_game_cells> weight_at =
      {};  // of the windows over an empty cell
};

MnkTree::MnkTree(int rows, int columns, int k) : cells_(rows * columns) {
  constexpr std::pair<int, int> directions[] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
  for (int cell = 0; cell < cells_; ++cell) {
    for (const auto& [down, right] : directions) {
      const int last_column = cell % columns + (k - 1) * right;
      if (cell / columns + (k - 1) * down >= rows || last_column < 0 || last_column >= columns)
        continue;
      Cells window = 0;
      for (int i = 0; i < k; ++i) window |= Cells{1} << (cell + i * (down * columns + right));
      windows_.push_back(window);
    }
  }
  for (int flips = 1; flips < (rows == columns ? 8 : 4); ++flips) {
    auto& image = symmetries_.emplace_back(cells_);
    for (int cell = 0; cell < cells_; ++cell) {
      const int row = (flips & 1) != 0 ? rows - 1 - cell / columns : cell / columns;
      const int column = (flips & 2) != 0 ? columns - 1 - cell % columns : cell % columns;
      image[cell] = (flips & 4) != 0 ? column * columns + row : row * columns + column;
    }
  }
}

int MnkTree::empty_cells(const Node& node) const { return cells_ - size(node.mover | node.other); }

bool MnkTree::has_row(Cells stones) const {
  return std::ranges::any_of(windows_, [&](Cells window) { return (window & ~stones) == 0; });
}

MnkTree::Key MnkTree::key(const Node& node) const {
  constexpr int most_stones_for_symmetry = 6;  // later, mirror images seldom meet
  Node least = node;
  if (cells_ - empty_cells(node) <= most_stones_for_symmetry) {
    for (const auto& image : symmetries_) {
      Node turned;
      for_each_of(node.mover, [&](int cell) { turned.mover |= Cells{1} << image[cell]; });
      for_each_of(node.other, [&](int cell) { turned.other |= Cells{1} << image[cell]; });
      if (std::tie(turned.mover, turned.other) < std::tie(least.mover, least.other)) least = turned;
    }
  }
  return {low(least.mover), high(least.mover), low(least.other), high(least.other)};
}

Bounds<int> MnkTree::bounds(const Node& node) const {
  const int empty = empty_cells(node);
  return has_row(node.other) ? exactly(-win_score(empty)) : race_bounds(empty, 1, 1);
}

MnkTree::Prospects MnkTree::prospects(Cells mine, Cells theirs) const {
  Prospects result;
  for (const Cells window : windows_) {
    if ((window & theirs) != 0) continue;
    const int lacking = size(window & ~mine);
    const std::uint64_t weight = one >> std::min(lacking, weight_bits);
    result.fewest_lacking = std::min(result.fewest_lacking, lacking);
    if (lacking == 1) result.winning |= window & ~mine;
    result.weight += weight;
    for_each_of(window & ~mine, [&](int cell) { result.weight_at[cell] += weight; });
  }
  return result;
}

void MnkTree::candidates(const Node& node,
                         FunctionRef<void(const Candidate<Node, int>&)> visit) const {
  const int empty = empty_cells(node) - 1;  // after the move
  const Prospects mine = prospects(node.mover, node.other);
  if (mine.winning != 0) return visit({node, 0, exactly(-win_score(empty)), 0});
  const Prospects theirs = prospects(node.other, node.mover);
  if (size(theirs.winning) > 1) return visit({node, 0, exactly(win_score(empty - 1)), 0});
  if (mine.weight + theirs.weight == 0) return visit({node, 0, exactly(0), 0});

  // An extra stone never hurts, so a cell in no open window is never the only best move.
  for_each_of(theirs.winning != 0 ? theirs.winning : ~(node.mover | node.other), [&](int cell) {
    const std::uint64_t weight = mine.weight_at[cell] + theirs.weight_at[cell];
    if (weight == 0) return;
    Bounds<int> bounds =
        race_bounds(empty, std::max(2, theirs.fewest_lacking), mine.fewest_lacking - 1);
    // Windows that weigh under 1, or under 1/2 for the mover, can all be blocked (Erdős and
    // Selfridge).
    if (theirs.weight - theirs.weight_at[cell] < one / 2) bounds.upper = 0;
    if (mine.weight + mine.weight_at[cell] < one) bounds.lower = 0;
    visit({{node.other, node.mover | Cells{1} << cell}, 0, bounds, static_cast<int>(weight >> 20)});
  });
}

}  // namespace grundy
