#include <cstdint>
#include <deque>
#include <utility>

#include <grundy/games/graph/disjoint_sets.hpp>
#include <grundy/games/graph/matching.hpp>

namespace grundy {
namespace {

// Karp and Sipser's greedy matching. Matching a vertex that has one neighbour left is never wrong,
// so those go first. Next come those just left with two, which keeps the matched region in one
// piece and leaves little for augmenting paths to do.
std::vector<Vertex> greedy_mates(const Adjacency& graph) {
  std::vector<Vertex> mate(graph.size(), no_vertex);
  std::vector<std::uint32_t> degree(graph.size());  // among unmatched vertices; 0 once matched
  std::vector<Vertex> leaves;
  std::vector<Vertex> narrowed;
  for (Vertex v = 0; v < graph.size(); ++v) {
    degree[v] = graph[v].size();
    if (degree[v] == 1) leaves.push_back(v);
  }
  const auto match_to_neediest_neighbour = [&](Vertex v) {
    Vertex chosen = no_vertex;
    for (const Vertex w : graph[v]) {
      if (degree[w] > 0 && (chosen == no_vertex || degree[w] < degree[chosen])) chosen = w;
    }
    mate[v] = chosen;
    mate[chosen] = v;
    degree[v] = degree[chosen] = 0;
    for (const Vertex end : {v, chosen}) {
      for (const Vertex w : graph[end]) {
        if (degree[w] == 0) continue;
        if (--degree[w] == 1) leaves.push_back(w);
        if (degree[w] == 2) narrowed.push_back(w);
      }
    }
  };
  std::size_t next_leaf = 0;
  std::size_t next_narrowed = 0;
  for (Vertex next = 0; next < graph.size();) {
    const Vertex v = next_leaf < leaves.size()         ? leaves[next_leaf++]
                     : next_narrowed < narrowed.size() ? narrowed[next_narrowed++]
                                                       : next++;
    if (degree[v] > 0) match_to_neediest_neighbour(v);
  }
  return mate;
}

// Edmonds' blossom algorithm with Gabow's labels. Alternating trees grow from all unmatched
// vertices at once, and an augmenting path dissolves only the two trees that it joins. When nothing
// can grow, the matching is maximum and the even vertices are the set D.
class AlternatingForest {
 public:
  explicit AlternatingForest(const Adjacency& graph)
      : graph_(graph),
        mate_(greedy_mates(graph)),
        label_(graph.size(), Label::none),
        nodes_(graph.size()),
        blossoms_(graph.size()) {
    for (Vertex v = 0; v < graph.size(); ++v) {
      if (mate_[v] != no_vertex) continue;
      nodes_[v].root = v;
      make_even(v);
    }
  }

  void grow_fully(Limits& limits) {
    for (Ticker ticker(limits); !queue_.empty(); queue_.pop_front()) {
      const Vertex v = queue_.front();
      ticker.tick(graph_[v].size());
      if (label_[v] == Label::even) {
        scan(v);
      } else if (label_[v] == Label::none) {
        regraft(v);
      }
    }
  }

  bool is_even(Vertex v) const { return label_[v] == Label::even; }

 private:
  enum class Label : std::uint8_t { none, odd, even };

  struct Node {
    Vertex root = no_vertex;
    Vertex next_in_tree = no_vertex;
    Vertex parent = no_vertex;             // of an odd vertex
    Edge bridge = {no_vertex, no_vertex};  // that closed the blossom which made an odd one even
    std::uint64_t visit = 0;
  };

  void make_even(Vertex v) {
    label_[v] = Label::even;
    queue_.push_back(v);
  }

  void scan(Vertex v) {
    for (const Vertex w : graph_[v]) {
      if (label_[w] == Label::none) {
        extend(v, w);
      } else if (label_[w] == Label::odd) {
        continue;
      } else if (nodes_[w].root != nodes_[v].root) {
        return augment(v, w);
      } else if (blossoms_.find(v) != blossoms_.find(w)) {
        const Vertex base = common_base(v, w);
        shrink(v, w, base);
        shrink(w, v, base);
      }
    }
  }

  // A vertex of a dissolved tree may hang from an even vertex that was scanned long ago.
  void regraft(Vertex v) {
    for (const Vertex w : graph_[v]) {
      if (label_[w] == Label::even) return extend(w, v);
    }
  }

  void extend(Vertex even, Vertex odd) {
    const Vertex root = nodes_[even].root;
    const Vertex mate = mate_[odd];
    nodes_[mate] = {root, std::exchange(nodes_[root].next_in_tree, odd)};
    nodes_[odd] = {root, mate, even};
    label_[odd] = Label::odd;
    make_even(mate);
  }

  // Walks towards the root from both ends in turn, so that the cost is that of the new blossom.
  Vertex common_base(Vertex v, Vertex w) {
    ++visit_;
    for (;; std::swap(v, w)) {
      if (v == no_vertex) continue;
      v = blossoms_.find(v);
      if (std::exchange(nodes_[v].visit, visit_) == visit_) return v;
      v = mate_[v] == no_vertex ? no_vertex : nodes_[mate_[v]].parent;
    }
  }

  void shrink(Vertex v, Vertex w, Vertex base) {
    for (Vertex even = blossoms_.find(v); even != base;) {
      const Vertex odd = mate_[even];
      nodes_[odd].bridge = {v, w};
      make_even(odd);
      blossoms_.attach(even, base);
      blossoms_.attach(odd, base);
      even = blossoms_.find(nodes_[odd].parent);
    }
  }

  void augment(Vertex v, Vertex w) {
    rematches_ = {{v, w}, {w, v}};
    while (!rematches_.empty()) {
      const auto [even, partner] = rematches_.back();
      rematches_.pop_back();
      const Vertex freed = std::exchange(mate_[even], partner);
      if (freed == no_vertex || mate_[freed] != even) continue;
      if (const Edge bridge = nodes_[even].bridge; bridge.a != no_vertex) {
        rematches_.push_back({bridge.b, bridge.a});
        rematches_.push_back(bridge);
      } else {
        mate_[freed] = nodes_[freed].parent;
        rematches_.push_back({mate_[freed], freed});
      }
    }
    for (const Vertex root : {nodes_[v].root, nodes_[w].root}) {
      for (Vertex member = root; member != no_vertex; member = nodes_[member].next_in_tree) {
        label_[member] = Label::none;
        blossoms_.detach(member);
        queue_.push_back(member);
      }
    }
  }

  const Adjacency& graph_;
  std::vector<Vertex> mate_;
  std::vector<Label> label_;
  std::vector<Node> nodes_;
  DisjointSets blossoms_;  // the root of a set is the blossom's base
  std::deque<Vertex> queue_;
  std::vector<Edge> rematches_;
  std::uint64_t visit_ = 0;
};

}  // namespace

std::vector<bool> missed_by_a_maximum_matching(const Adjacency& graph, Limits& limits) {
  AlternatingForest forest(graph);
  forest.grow_fully(limits);
  std::vector<bool> missed(graph.size());
  for (Vertex v = 0; v < graph.size(); ++v) missed[v] = forest.is_even(v);
  return missed;
}

}  // namespace grundy
