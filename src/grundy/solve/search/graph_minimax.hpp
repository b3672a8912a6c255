// Alpha-beta over a move graph, for scoring games that are shallow but have too many states to
// solve them all.
#pragma once

#include <vector>

#include <grundy/solve/search/graph_score_solver.hpp>

namespace grundy {

// Whether a few sample games from the state all end soon.
bool seems_shallow(const MoveGraph& graph, StateNumber state);

// Where states cycle, this may end at the memory limit.
Line<GraphScoreSolver::Step> minimax_line(Context& context, const MoveGraph& graph,
                                          StateNumber state);

}  // namespace grundy
