#include <algorithm>
#include <utility>

#include <boost/unordered/unordered_flat_set.hpp>

#include <grundy/games/graph/fusion_tree.hpp>
#include <grundy/games/graph/green_hackenbush.hpp>
#include <grundy/solve/ruleset_part.hpp>

namespace grundy {
namespace {

struct GreenHackenbush {
  using State = EdgeSet;
  using Move = std::size_t;

  static constexpr std::string_view method = "fusion and colon principles";

  HackenbushPicture picture;

  void moves(const EdgeSet& edges, auto&& visit) const {
    const EdgeSet standing = picture.grounded(edges);
    for (std::size_t i = 0; i < standing.bits.size(); ++i) {
      if (standing.bits[i]) visit(i);
    }
  }

  EdgeSet play(const EdgeSet& edges, Move index) const { return picture.cut(edges, index); }

  FusionTree fuse(Context& context, const EdgeSet& edges) const {
    Adjacency graph;
    graph.assign_undirected(picture.vertex_count(), [&](const auto& add) {
      for (std::size_t i = 0; i < edges.bits.size(); ++i) {
        if (edges.bits[i]) add(picture.edge(i).a, picture.edge(i).b);
      }
    });
    FusionTree tree;
    tree.build(graph, picture.ground(), context.limits());
    return tree;
  }

  Integer nim_value(Context& context, const EdgeSet& edges) const {
    return fuse(context, edges).nim_value();
  }

  void moves_to_value(Context& context, const EdgeSet& edges, const Integer& target,
                      auto&& visit) const {
    if (target >= edges.bits.size()) return;  // a value is at most the number of edges
    boost::unordered_flat_set<std::pair<Vertex, Vertex>> reported;
    const auto visit_edges_between = [&](Edge ends) {
      if (!reported.insert(std::minmax(ends.a, ends.b)).second) return;
      for (std::size_t i = 0; i < edges.bits.size(); ++i) {
        const Edge edge = picture.edge(i);
        if ((edge == ends || edge == Edge{ends.b, ends.a}) && edges.bits[i]) visit(i);
      }
    };
    fuse(context, edges)
        .cuts_to_value(static_cast<std::uint32_t>(target), context.limits(), visit_edges_between);
  }

  std::string expression(const EdgeSet& edges) const { return picture.expression(edges); }

  std::string describe(const EdgeSet& /*edges*/, Move index) const {
    return picture.describe_cut(index);
  }
};

}  // namespace

Position green_hackenbush(HackenbushPicture picture) {
  EdgeSet edges = picture.all_edges();
  return make_position(GreenHackenbush{std::move(picture)}, std::move(edges));
}

}  // namespace grundy
