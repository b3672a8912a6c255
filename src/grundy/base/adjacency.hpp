// The neighbours of each vertex, in one array.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <numeric>
#include <span>
#include <vector>

namespace grundy {

using Vertex = std::uint32_t;

inline constexpr Vertex no_vertex = std::numeric_limits<Vertex>::max();

class Adjacency {
 public:
  // Rebuilds from for_each_arc(add), which is run twice and must call add(from, to) for each arc.
  // The memory is reused.
  template <class ForEachArc>
  void assign(std::size_t vertices, ForEachArc for_each_arc) {
    starts_.assign(vertices + 2, 0);
    for_each_arc([&](Vertex from, Vertex /*to*/) { ++starts_[from + 2]; });
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    targets_.resize(starts_.back());
    for_each_arc([&](Vertex from, Vertex to) { targets_[starts_[from + 1]++] = to; });
    starts_.pop_back();
  }

  // The same for undirected edges, from for_each_edge(add). A loop is listed once.
  template <class ForEachEdge>
  void assign_undirected(std::size_t vertices, ForEachEdge for_each_edge) {
    assign(vertices, [&](const auto& add) {
      for_each_edge([&](Vertex a, Vertex b) {
        add(a, b);
        if (a != b) add(b, a);
      });
    });
  }

  // Drops loops and repeated neighbours.
  void simplify() {
    std::vector<Vertex> last_listed_by(size(), no_vertex);
    std::uint32_t kept = 0;
    for (Vertex v = 0; v < size(); ++v) {
      const std::span<const Vertex> neighbours = (*this)[v];
      starts_[v] = kept;
      last_listed_by[v] = v;
      for (const Vertex w : neighbours) {
        if (last_listed_by[w] != v) targets_[kept++] = w;
        last_listed_by[w] = v;
      }
    }
    starts_.back() = kept;
  }

  std::size_t size() const { return starts_.size() - 1; }

  std::span<const Vertex> operator[](Vertex v) const {
    return {targets_.data() + starts_[v], targets_.data() + starts_[v + 1]};
  }

 private:
  std::vector<std::uint32_t> starts_ = {0};
  std::vector<Vertex> targets_;
};

}  // namespace grundy
