// Games as numbered states that are discovered as a search goes. This is the form in which the
// solvers take games whose rules are not C++ types, and games that may cycle or end early.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include <grundy/algebra/player.hpp>

namespace grundy {

using StateNumber = std::uint32_t;

// A move is the state that it leaves, or any other number of states between two sum marks.
inline constexpr StateNumber sum_mark = UINT32_MAX;

struct MoveList {
  std::vector<StateNumber> entries;
  std::vector<std::int64_t> points;  // of each move, in a scoring game only
};

// Calls visit(states) for each move in `entries`.
template <class Visit>
void for_each_listed_move(std::span<const StateNumber> entries, Visit visit) {
  for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
    if (*entry != sum_mark) {
      visit(std::span<const StateNumber>(entry, 1));
    } else {
      const auto first = entry + 1;
      entry = std::find(first, entries.end(), sum_mark);
      visit(std::span<const StateNumber>(first, entry));
    }
  }
}

// Numbering new states does not change the game, so it counts as const.
class MoveGraph {
 public:
  virtual ~MoveGraph() = default;

  // Appends the player's moves to `list`. If the state instead ends the whole game, appends none
  // and gives that player's result.
  virtual std::optional<Result> expand(StateNumber state, Player player, MoveList& list) const = 0;

  virtual std::size_t size() const = 0;  // how many states have numbers so far

  // A guess that `a` is nearer the end of play. Solving those first keeps a search shallow.
  virtual bool seems_smaller(StateNumber /*a*/, StateNumber /*b*/) const { return false; }
};

struct GraphState {
  std::shared_ptr<const MoveGraph> graph;
  StateNumber number;
};

}  // namespace grundy
