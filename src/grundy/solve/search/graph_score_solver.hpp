// Scores over a move graph: the mover maximises his points less the score of what he leaves.
#pragma once

#include <optional>
#include <vector>

#include <grundy/base/context.hpp>
#include <grundy/solve/ruleset.hpp>
#include <grundy/solve/search/postorder.hpp>

namespace grundy {

class GraphScoreSolver {
 public:
  struct Step {
    StateNumber to;
    std::int64_t points;
  };

  // The graph and the context must outlive the solver.
  GraphScoreSolver(const MoveGraph& graph, Context& context)
      : graph_(graph), limits_(context.limits()), order_(graph, false) {}

  // Nothing if play can go on for ever.
  std::optional<Score> score(StateNumber state, Effort effort = Effort::full);

  // For a state that has a score; nothing if it has no move.
  std::optional<Step> best_step(StateNumber state) const;

 private:
  const MoveGraph& graph_;
  Limits& limits_;
  Postorder order_;
  std::vector<Score> scores_;
  std::vector<StateNumber> best_;  // the option that gives the score; sum_mark if there is none
};

}  // namespace grundy
