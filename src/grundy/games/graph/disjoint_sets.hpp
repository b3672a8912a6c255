// Union-find in which the caller chooses each set's root.
#pragma once

#include <cstddef>
#include <numeric>
#include <vector>

#include <grundy/games/graph/graph.hpp>

namespace grundy {

class DisjointSets {
 public:
  explicit DisjointSets(std::size_t size) : parents_(size) {
    std::iota(parents_.begin(), parents_.end(), 0);
  }

  Vertex find(Vertex v) {
    while (parents_[v] != v) v = parents_[v] = parents_[parents_[v]];
    return v;
  }

  // Puts the set whose root is `root` under `parent`.
  void attach(Vertex root, Vertex parent) { parents_[root] = parent; }

  // Makes v a root again. The rest of its set must be detached as well.
  void detach(Vertex v) { parents_[v] = v; }

 private:
  std::vector<Vertex> parents_;
};

}  // namespace grundy
