// The game tree of sums of the states of a move graph, with the player to move.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include <grundy/base/limits.hpp>
#include <grundy/solve/query.hpp>
#include <grundy/solve/search/move_graph.hpp>
#include <grundy/solve/search/tuple_table.hpp>

namespace grundy {

// A sum and who moves in it. The low bits are the player, and whether the rest numbers a tuple of
// states or a lone one.
using Turn = std::uint32_t;

class SumGraph {
 public:
  // The graph must outlive this. In an impartial game it is always Left who moves.
  SumGraph(const MoveGraph& graph, Play play, bool is_partizan, Limits& limits)
      : graph_(graph), play_(play), is_partizan_(is_partizan), ticker_(limits) {}

  // Reorders `states`, and may drop some.
  Turn turn(std::vector<StateNumber>& states, Player mover);

  // Appends the turns one move away. If the game is over, appends none and gives the result.
  std::optional<Result> expand(Turn turn, std::vector<Turn>& options);

  std::size_t size() const { return 4 * std::max<std::size_t>(graph_.size(), sums_.size()); }

 private:
  // The moves of a state that has been in a sum, where they are needed many times.
  struct Kept {
    std::size_t start = 0;
    std::uint32_t count = 0;
    bool is_known = false;
    std::optional<Result> ending = {};
  };

  Kept kept(StateNumber state, Player player);
  bool is_dead(StateNumber state);
  std::optional<Result> expand_sum(std::uint32_t sum, Player mover, std::vector<Turn>& options);
  Player after(Player mover) const { return is_partizan_ ? opponent(mover) : mover; }

  const MoveGraph& graph_;
  Play play_;
  bool is_partizan_;
  Ticker ticker_;
  TupleTable<StateNumber> sums_;
  std::vector<Kept> kept_;
  std::vector<StateNumber> kept_entries_;
  MoveList scratch_;
  std::vector<StateNumber> moves_;
  std::vector<StateNumber> parts_;
  std::vector<StateNumber> next_;
};

// The result that two parts of a sum end it with; throws InputError if they disagree.
std::optional<Result> joint_ending(std::optional<Result> a, std::optional<Result> b);

}  // namespace grundy
