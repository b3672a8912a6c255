// A Hackenbush picture, and what cutting does to it, whatever its colours.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include <boost/dynamic_bitset.hpp>

#include <grundy/games/graph/graph.hpp>

namespace grundy {

// A set of a picture's edges, by their indices.
struct EdgeSet {
  boost::dynamic_bitset<> bits;

  std::size_t footprint() const { return bits.size(); }  // a cut passes over every edge
  bool operator==(const EdgeSet&) const = default;
  friend std::size_t hash_value(const EdgeSet& set) { return hash_value(set.bits); }
};

class HackenbushPicture {
 public:
  HackenbushPicture(Graph graph, std::vector<Vertex> ground);

  const Graph& graph() const { return graph_; }

  // The ground vertices all count as this one.
  Vertex ground() const { return ground_.empty() ? spare_vertex() : ground_[0]; }
  std::size_t vertex_count() const { return spare_vertex() + std::size_t{1}; }

  // The edge with the ground vertices merged.
  Edge edge(std::size_t index) const {
    const auto merged = [&](Vertex v) {
      return ground_.size() > 1 && on_ground_[v] ? ground_[0] : v;
    };
    return {merged(graph_.edges[index].a), merged(graph_.edges[index].b)};
  }

  EdgeSet all_edges() const;

  // Those of the edges that are joined to the ground by them.
  EdgeSet grounded(EdgeSet edges) const;

  // What stands after the cut.
  EdgeSet cut(EdgeSet edges, std::size_t index) const;

  std::string expression(const EdgeSet& edges) const;
  std::string describe_cut(std::size_t index) const;

 private:
  Vertex spare_vertex() const { return static_cast<Vertex>(graph_.labels.size()); }

  Graph graph_;
  std::vector<Vertex> ground_;
  boost::dynamic_bitset<> on_ground_;
};

}  // namespace grundy
