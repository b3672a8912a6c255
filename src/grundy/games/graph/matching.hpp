// Maximum matching in a general graph.
#pragma once

#include <vector>

#include <grundy/base/adjacency.hpp>
#include <grundy/base/limits.hpp>

namespace grundy {

// For each vertex, whether some maximum matching leaves it unmatched: the set D of the
// Gallai-Edmonds decomposition. The graph is undirected and has no loops.
std::vector<bool> missed_by_a_maximum_matching(const Adjacency& graph, Limits& limits);

}  // namespace grundy
