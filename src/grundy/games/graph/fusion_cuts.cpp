// FusionTree::cuts_to_value. Cutting an edge of a cycle turns into bridges exactly the edges that
// lie on the same cycles as it does. Such edges form a ring, with a fused lump between each two,
// and the cut opens the ring into two stalks. So each ring is valued once, for all of its cuts.
#include <algorithm>
#include <bit>
#include <numeric>
#include <span>

#include <grundy/games/graph/disjoint_sets.hpp>
#include <grundy/games/graph/fusion_tree.hpp>

namespace grundy {
namespace {

// The value of each stalk that carries the first i of the given lumps, one above each edge:
// F_i(0), where F_i = f_1 ... f_i and f_j(x) = 1 + (lump_j XOR x).
//
// Subtracting 1 and XOR both change a bit according to the lower bits alone, so the inverse of F_i
// is a mask and a binary tree of flips. The path that it maps to 0 spells F_i(0), and subtracting 1
// flips exactly that path. Each lump therefore takes one step for each bit.
class StalkValues {
 public:
  void compute(std::span<const std::uint32_t> lumps, std::vector<std::uint32_t>& values) {
    const int bits = std::bit_width(std::accumulate(lumps.begin(), lumps.end(), lumps.size()));
    flips_.resize(std::max(flips_.size(), (std::size_t{1} << bits) / 64 + 1));
    values.resize(lumps.size() + 1);
    std::uint32_t mask = 0;
    for (std::size_t i = 0; i < values.size(); ++i) {
      std::uint32_t path = 0;
      for (int bit = 0; bit < bits; ++bit) {
        const std::uint32_t node = 1U << bit | path;
        path |= ((flips_[node / 64] >> node % 64 ^ mask >> bit) & 1) << bit;
        flips_[node / 64] ^= std::uint64_t{1} << node % 64;
      }
      values[i] = path;
      if (i < lumps.size()) mask ^= lumps[i];
    }
    for (const std::uint32_t path : values) {
      for (int bit = 0; bit < bits; ++bit)
        flips_[(1U << bit | (path & ((1U << bit) - 1))) / 64] = 0;
    }
  }

 private:
  std::vector<std::uint64_t> flips_;  // all zero between calls
};

constexpr std::uint32_t impossible = no_vertex;

}  // namespace

class FusionTree::CutFinder {
 public:
  CutFinder(const FusionTree& tree, FunctionRef<void(Edge)> visit)
      : nodes_(tree.nodes_), back_edges_(tree.back_edges_), visit_(visit) {}

  // Works out, from the ground up, by what XOR each fused vertex's value has to change.
  void cut_bridges(std::uint32_t target) {
    change_.resize(nodes_.size());
    change_[0] = nodes_[0].value ^ target;
    for (std::uint32_t i = 1; i < nodes_.size(); ++i) {
      const Node& node = nodes_[i];
      change_[i] = change_[node.parent];
      if (node.cover != 0 || change_[i] == impossible) continue;
      const std::uint32_t wanted = (node.value + 1) ^ change_[i];
      change_[i] = wanted == 0 ? impossible : (wanted - 1) ^ node.value;
      if (wanted == 0) visit_(edge(i, node.parent));
    }
  }

  // Each tree edge goes to the back edge over it whose ancestor end is farthest from the ground.
  // Along one back edge's share the sets of covering edges only grow, so equal counts mean equal
  // sets, and those are the rings.
  void cut_cycles(Limits& limits) {
    std::vector<BackEdge> order = back_edges_;
    std::ranges::sort(order, std::greater(), &BackEdge::ancestor);
    DisjointSets shared_out(order.empty() ? 0 : nodes_.size());
    Ticker ticker(limits);
    for (const BackEdge& back : order) {
      ticker.tick();
      if (change_[back.descendant] == impossible) continue;
      std::uint32_t at = shared_out.find(back.descendant);
      std::int32_t cover = 1;  // the ring of the back edge itself comes first
      ring_.assign(1, {edge(back.descendant, back.ancestor), 0});
      for (; at > back.ancestor; at = shared_out.find(at)) {
        if (nodes_[at].cover != cover) cut_ring(change_[at]);
        cover = nodes_[at].cover;
        ring_.push_back({edge(at, nodes_[at].parent), nodes_[at].value});
        shared_out.attach(at, nodes_[at].parent);
      }
      cut_ring(change_[back.descendant]);
    }
  }

 private:
  struct RingEdge {
    Edge ends;
    std::uint32_t carried;
  };

  Edge edge(std::uint32_t a, std::uint32_t b) const { return {nodes_[a].vertex, nodes_[b].vertex}; }

  void cut_ring(std::uint32_t change) {
    const std::size_t size = ring_.size();
    std::uint32_t wanted = change ^ size % 2;
    lumps_.resize(size - 1);
    for (std::size_t i = 0; i + 1 < size; ++i) {
      lumps_[i] = ring_[i + 1].carried ^ ring_[i].carried ^ 1;
      wanted ^= lumps_[i];
    }
    stalks_.compute(lumps_, one_way_);
    std::ranges::reverse(lumps_);
    stalks_.compute(lumps_, other_way_);
    for (std::size_t i = 0; i < size; ++i) {
      if ((one_way_[i] ^ other_way_[size - 1 - i]) == wanted) visit_(ring_[i].ends);
    }
    ring_.clear();
  }

  const std::vector<Node>& nodes_;
  const std::vector<BackEdge>& back_edges_;
  FunctionRef<void(Edge)> visit_;
  std::vector<std::uint32_t> change_;
  std::vector<RingEdge> ring_;
  std::vector<std::uint32_t> lumps_;
  std::vector<std::uint32_t> one_way_;
  std::vector<std::uint32_t> other_way_;
  StalkValues stalks_;
};

void FusionTree::cuts_to_value(std::uint32_t target, Limits& limits,
                               FunctionRef<void(Edge)> visit) const {
  CutFinder finder(*this, visit);
  finder.cut_bridges(target);
  finder.cut_cycles(limits);
}

}  // namespace grundy
