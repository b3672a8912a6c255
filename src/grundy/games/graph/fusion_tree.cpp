#include <grundy/games/graph/fusion_tree.hpp>

namespace grundy {

void FusionTree::build(const Adjacency& graph, Vertex ground, Limits& limits) {
  constexpr std::uint32_t passed_tree_edge = 1U << 31;  // a flag in an entry of resume_
  node_of_.assign(graph.size(), no_vertex);
  node_of_[ground] = 0;
  nodes_.reserve(graph.size());
  nodes_.assign(1, {ground, no_vertex, 0, 0});
  back_edges_.clear();
  resume_.reserve(graph.size());
  resume_.assign(1, 0);

  Ticker ticker(limits);
  for (std::uint32_t at = 0;; ticker.tick()) {
    Node& node = nodes_[at];
    const auto neighbours = graph[node.vertex];
    std::uint32_t next = resume_.back() & ~passed_tree_edge;
    for (; next < neighbours.size() && node_of_[neighbours[next]] != no_vertex; ++next) {
      const std::uint32_t other = node_of_[neighbours[next]];
      if (other == node.parent && (resume_.back() & passed_tree_edge) == 0) {
        resume_.back() |= passed_tree_edge;
      } else if (other <= at) {
        back_edges_.push_back({at, other});
        ++node.cover;
        --nodes_[other].cover;
        node.value ^= 1;
      }
    }
    if (next < neighbours.size()) {
      resume_.back() = (resume_.back() & passed_tree_edge) | (next + 1);
      resume_.push_back(0);
      nodes_.push_back({neighbours[next], at, 0, 0});
      at = node_of_[neighbours[next]] = nodes_.size() - 1;
      continue;
    }
    resume_.pop_back();
    at = node.parent;
    if (at == no_vertex) break;
    nodes_[at].cover += node.cover;
    nodes_[at].value ^= node.cover == 0 ? node.value + 1 : node.value ^ 1;
  }
}

}  // namespace grundy
