// Canonical forms over a partizan move graph.
#pragma once

#include <optional>
#include <vector>

#include <grundy/algebra/game.hpp>
#include <grundy/base/context.hpp>
#include <grundy/solve/extended_value.hpp>
#include <grundy/solve/search/postorder.hpp>

namespace grundy {

class GraphValueSolver {
 public:
  // The graph and the context must outlive the solver.
  GraphValueSolver(const MoveGraph& graph, Context& context)
      : graph_(graph), context_(context), survey_(graph, true), order_(graph, true) {}

  // Makes no values, which may cost far more than who wins does.
  Course course(StateNumber state, Effort effort = Effort::full);

  // For a short game.
  Game value(StateNumber state, Effort effort);

 private:
  const MoveGraph& graph_;
  Context& context_;
  Postorder survey_;
  std::vector<bool> ends_early_;
  Postorder order_;
  std::vector<Game> values_;
};

}  // namespace grundy
