// The nim value of a green Hackenbush graph, in linear time. By the fusion principle the vertices
// of a cycle may be merged, which leaves each of its edges a loop worth 1. By the colon principle a
// bridge that carries the value v is worth v + 1.
#pragma once

#include <cstdint>
#include <vector>

#include <grundy/base/adjacency.hpp>
#include <grundy/base/function_ref.hpp>
#include <grundy/base/limits.hpp>
#include <grundy/games/graph/graph.hpp>

namespace grundy {

// A depth-first tree of the part of a multigraph that is joined to the ground. One object can be
// built again and again without allocating.
class FusionTree {
 public:
  void build(const Adjacency& graph, Vertex ground, Limits& limits);

  std::uint32_t nim_value() const { return nodes_[0].value; }

  // Visits the ends of each edge whose cut leaves that nim value; parallel edges may repeat. Takes
  // O(m log m) time for all of them.
  void cuts_to_value(std::uint32_t target, Limits& limits, FunctionRef<void(Edge)> visit) const;

 private:
  class CutFinder;

  // Nodes are numbered in the order of their discovery. Each stands for the edge to its parent too.
  struct Node {
    Vertex vertex;
    std::uint32_t parent;
    std::int32_t cover;   // how many back edges close a cycle over that edge; 0 for a bridge
    std::uint32_t value;  // of all that the node carries, with the back edges that start there
  };

  // An edge outside the tree, which joins a node to itself or to an ancestor.
  struct BackEdge {
    std::uint32_t descendant;
    std::uint32_t ancestor;
  };

  std::vector<Node> nodes_;
  std::vector<BackEdge> back_edges_;
  std::vector<std::uint32_t> node_of_;  // by vertex
  std::vector<std::uint32_t> resume_;   // for each node of the current path, its next neighbour
};

}  // namespace grundy
