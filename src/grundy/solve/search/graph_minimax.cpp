#include <algorithm>
#include <climits>
#include <random>

#include <grundy/solve/search/graph_minimax.hpp>
#include <grundy/solve/tree_solver.hpp>

namespace grundy {
namespace {

using Step = GraphScoreSolver::Step;

template <class Visit>
void for_each_step(const MoveGraph& graph, StateNumber state, Visit visit) {
  MoveList list;
  graph.expand(state, Player::left, list);
  for (std::size_t i = 0; i < list.entries.size(); ++i)
    visit(Step{list.entries[i], list.points[i]});
}

// Nothing is known of a score in advance, and the move that gains most is tried first.
struct GraphTree {
  using Node = StateNumber;
  using Points = Score;
  using Stored = Score;

  static constexpr bool is_single_threaded = true;
  static constexpr Bounds<Score> unknown = {-(Score{1} << 100), Score{1} << 100};

  const MoveGraph* graph;

  static StateNumber key(StateNumber state) { return state; }
  static Bounds<Score> bounds(StateNumber /*state*/) { return unknown; }

  void candidates(StateNumber state, auto&& visit) const {
    bool is_over = true;
    for_each_step(*graph, state, [&](Step step) {
      is_over = false;
      const auto priority =
          static_cast<int>(std::clamp<std::int64_t>(step.points, INT_MIN, INT_MAX));
      visit(Candidate<Node, Score>{step.to, step.points, unknown, priority});
    });
    if (is_over) visit(Candidate<Node, Score>{state, 0, {0, 0}, 0});
  }
};

struct GraphRules {
  using State = StateNumber;
  using Move = Step;

  GraphTree tree;

  static StateNumber node(StateNumber state) { return state; }
  void moves(StateNumber state, auto&& visit) const { for_each_step(*tree.graph, state, visit); }
  static StateNumber play(StateNumber /*state*/, Step step) { return step.to; }
  static std::int64_t points(StateNumber /*state*/, Step step) { return step.points; }
};

}  // namespace

bool seems_shallow(const MoveGraph& graph, StateNumber state) {
  constexpr int samples = 8;
  constexpr int most_moves = 100;
  std::minstd_rand random;
  for (int sample = 0; sample < samples; ++sample) {
    StateNumber at = state;
    for (int played = 0;; ++played) {
      MoveList list;
      graph.expand(at, Player::left, list);
      if (list.entries.empty()) break;
      if (played == most_moves) return false;
      // The first and the last move are often the shortest steps.
      const std::size_t count = list.entries.size();
      at = list.entries[sample == 0 ? 0 : sample == 1 ? count - 1 : random() % count];
    }
  }
  return true;
}

Line<Step> minimax_line(Context& context, const MoveGraph& graph, StateNumber state) {
  const GraphRules rules{{&graph}};
  return TreeSolver(rules, context).best_line(state);
}

}  // namespace grundy
