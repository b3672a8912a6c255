// Undirected vertex geography: move a token along an edge to a vertex that it has not visited.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include <grundy/games/graph/graph.hpp>
#include <grundy/solve/position.hpp>

namespace grundy {

Position geography(Graph graph, Vertex start);

// The first steps that win, in ascending order.
std::vector<Vertex> winning_steps(std::span<const Edge> edges, std::size_t vertices, Vertex start,
                                  Limits& limits);

}  // namespace grundy
