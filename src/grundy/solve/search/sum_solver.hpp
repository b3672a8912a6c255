// Wins, losses and draws of whole sums, assuming nothing about their parts.
#pragma once

#include <cstdint>
#include <vector>

#include <grundy/base/limits.hpp>
#include <grundy/solve/search/retrograde.hpp>
#include <grundy/solve/search/sum_graph.hpp>

namespace grundy {

class SumSolver {
 public:
  // The graph and the limits must outlive the solver.
  SumSolver(const MoveGraph& graph, Play play, bool is_partizan, Limits& limits)
      : sums_(graph, play, is_partizan, limits), limits_(limits) {}

  Turn turn(std::vector<StateNumber> states, Player mover) { return sums_.turn(states, mover); }

  // Searches depth first, stopping at each first win; on meeting a cycle, solves backwards.
  Result result(Turn turn);

  // With the distance to the end, for which all that can be reached is solved backwards.
  Fate fate(Turn turn);

 private:
  enum class Mark : std::int8_t { loss = -1, draw, win, unseen, open };
  static constexpr Vertex outside = no_vertex;

  struct Frame {
    std::size_t start;  // of its options on the stack
    Turn turn;
    Result best;
  };

  bool search(Turn root);
  void enter(Turn turn, Ticker& ticker);
  void solve_backwards(Turn root, bool with_distances);
  bool is_solved(Turn turn) const { return marks_[turn] <= Mark::win; }
  void make_room();

  SumGraph sums_;
  Limits& limits_;
  std::vector<Mark> marks_;
  std::vector<Frame> frames_;
  std::vector<Turn> options_;

  // The last region that was solved backwards.
  std::vector<Turn> region_;
  std::vector<Vertex> vertices_;  // of each turn in it
  std::vector<Fate> fates_;       // empty unless its distances are exact
};

}  // namespace grundy
