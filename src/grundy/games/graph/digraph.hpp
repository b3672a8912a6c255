// Tokens on a directed graph: a move takes one along an arc. Cycles can give draws.
#pragma once

#include <vector>

#include <grundy/games/graph/graph.hpp>
#include <grundy/solve/position.hpp>

namespace grundy {

// Each edge is an arc from its first end to its second.
Position digraph(Graph graph, std::vector<Vertex> tokens);

}  // namespace grundy
