#include <algorithm>
#include <utility>

#include <grundy/base/format.hpp>
#include <grundy/games/graph/disjoint_sets.hpp>
#include <grundy/games/graph/hackenbush_picture.hpp>

namespace grundy {

HackenbushPicture::HackenbushPicture(Graph graph, std::vector<Vertex> ground)
    : graph_(std::move(graph)), ground_(std::move(ground)), on_ground_(vertex_count()) {
  for (const Vertex v : ground_) on_ground_.set(v);
}

EdgeSet HackenbushPicture::all_edges() const {
  return {boost::dynamic_bitset<>(graph_.edges.size()).set()};
}

EdgeSet HackenbushPicture::grounded(EdgeSet edges) const {
  DisjointSets joined(vertex_count());
  for (std::size_t i = 0; i < edges.bits.size(); ++i) {
    if (!edges.bits[i]) continue;
    const Vertex a = joined.find(edge(i).a);
    const Vertex b = joined.find(edge(i).b);
    joined.attach(std::max(a, b), std::min(a, b));
  }
  const Vertex earth = joined.find(ground());
  for (std::size_t i = 0; i < edges.bits.size(); ++i) {
    if (edges.bits[i] && joined.find(edge(i).a) != earth) edges.bits.reset(i);
  }
  return edges;
}

EdgeSet HackenbushPicture::cut(EdgeSet edges, std::size_t index) const {
  edges.bits.reset(index);
  return grounded(std::move(edges));
}

std::string HackenbushPicture::expression(const EdgeSet& edges) const {
  std::string text = graph_.edges_text([&](std::size_t i) { return edges.bits[i]; });
  const std::string ground = join(ground_, ", ", [&](Vertex v) { return graph_.labels.text(v); });
  const bool is_default = ground == "1" && !graph_.labels.has_names();
  text.insert(0, "hackenbush(").append(is_default ? ")" : ", [" + ground + "])");
  return text;
}

std::string HackenbushPicture::describe_cut(std::size_t index) const {
  const auto [a, b] = graph_.edges[index];
  const std::string colour =
      graph_.colours.empty() ? "" : format("{} ", name(graph_.colour(index)));
  if (a == b) return format("cut the {}loop at {}", colour, graph_.labels.text(a));
  return format("cut the {}edge from {} to {}", colour, graph_.labels.text(a),
                graph_.labels.text(b));
}

}  // namespace grundy
