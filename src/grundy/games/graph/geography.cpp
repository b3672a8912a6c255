#include <algorithm>
#include <bit>
#include <utility>

#include <boost/dynamic_bitset.hpp>

#include <grundy/games/graph/geography.hpp>
#include <grundy/games/graph/matching.hpp>
#include <grundy/solve/ruleset_part.hpp>

namespace grundy {
namespace {

struct Step {
  Vertex to;
  int value;
};

// The nim value after each first step, if all that can be reached from `start` is a tree. Leaves
// are plucked until only the start is left; a leaf finds its parent as the XOR of its neighbours.
// A value of v takes 2^v vertices, so the values of a vertex's children fit in a mask.
std::optional<std::vector<Step>> steps_in_tree(std::span<const Edge> edges, std::size_t vertices,
                                               Vertex start) {
  struct Tally {
    std::uint32_t degree = 0;
    Vertex neighbours = 0;
    std::uint32_t child_values = 0;
  };
  std::vector<Tally> tallies(vertices);
  for (const auto [a, b] : edges) {
    ++tallies[a].degree;
    ++tallies[b].degree;
    tallies[a].neighbours ^= b;
    tallies[b].neighbours ^= a;
  }
  std::vector<Vertex> leaves;
  for (Vertex v = 0; v < vertices; ++v) {
    if (tallies[v].degree == 1 && v != start) leaves.push_back(v);
  }
  std::vector<Step> steps;
  for (std::size_t i = 0; i < leaves.size(); ++i) {
    const Vertex v = leaves[i];
    const Tally leaf = tallies[v];
    if (leaf.degree == 0) continue;  // the last vertex of another tree
    const int value = std::countr_one(leaf.child_values);
    Tally& parent = tallies[leaf.neighbours];
    parent = {parent.degree - 1, parent.neighbours ^ v, parent.child_values | 1U << value};
    if (leaf.neighbours == start) {
      steps.push_back({v, value});
    } else if (parent.degree == 1) {
      leaves.push_back(leaf.neighbours);
    }
  }
  if (tallies[start].degree != 0) return std::nullopt;
  std::ranges::sort(steps, {}, &Step::to);
  return steps;
}

// The mover loses exactly where some maximum matching misses the token's vertex (Fraenkel,
// Scheinerman and Ullman). One matching of the graph without `start` so judges every step.
std::vector<Vertex> winning_steps_by_matching(std::span<const Edge> edges, std::size_t vertices,
                                              Vertex start, Limits& limits) {
  Adjacency rest;
  rest.assign_undirected(vertices, [&](const auto& add) {
    for (const auto [a, b] : edges) {
      if (a != b && a != start && b != start) add(a, b);
    }
  });
  const std::vector<bool> loses = missed_by_a_maximum_matching(rest, limits);
  std::vector<Vertex> steps;
  for (const auto [a, b] : edges) {
    if ((a == start) != (b == start) && loses[a ^ b ^ start]) steps.push_back(a ^ b ^ start);
  }
  std::ranges::sort(steps);
  steps.erase(std::unique(steps.begin(), steps.end()), steps.end());
  return steps;
}

struct Walk {
  Vertex at;
  boost::dynamic_bitset<> left_behind;

  std::size_t footprint() const { return 64 + left_behind.size() / 8; }
  bool operator==(const Walk&) const = default;
  friend std::size_t hash_value(const Walk& walk) { return hash_value(walk.left_behind) + walk.at; }
};

struct Geography {
  using State = Walk;
  using Move = Vertex;

  static constexpr std::string_view method = "nim values on a tree, or else maximum matching";
  static constexpr std::string_view no_formula =
      "geography has no fast method for nim values on a graph with cycles";

  Graph graph;
  Adjacency neighbours;

  void moves(const Walk& walk, auto&& visit) const {
    for (const Vertex next : neighbours[walk.at]) {
      if (!walk.left_behind[next]) visit(next);
    }
  }

  static Walk play(Walk walk, Vertex next) {
    walk.left_behind.set(std::exchange(walk.at, next));
    return walk;
  }

  // Each once, and without loops.
  std::vector<Edge> open_edges(const Walk& walk) const {
    std::vector<Edge> edges;
    edges.reserve(graph.edges.size());
    for (Vertex a = 0; a < neighbours.size(); ++a) {
      for (const Vertex b : neighbours[a]) {
        if (a < b && !walk.left_behind[a] && !walk.left_behind[b]) edges.push_back({a, b});
      }
    }
    return edges;
  }

  std::optional<Integer> nim_value(Context& /*context*/, const Walk& walk) const {
    const auto steps = steps_in_tree(open_edges(walk), neighbours.size(), walk.at);
    if (!steps) return std::nullopt;
    std::uint32_t values = 0;
    for (const Step& step : *steps) values |= 1U << step.value;
    return std::countr_one(values);
  }

  void moves_to_value(Context& /*context*/, const Walk& walk, const Integer& target,
                      auto&& visit) const {
    const auto steps = steps_in_tree(open_edges(walk), neighbours.size(), walk.at);
    for (const Step& step : *steps) {
      if (step.value == target) visit(step.to);
    }
  }

  void winning_moves(Context& context, const Walk& walk, auto&& visit) const {
    const auto steps =
        winning_steps(open_edges(walk), neighbours.size(), walk.at, context.limits());
    for (const Vertex step : steps) visit(step);
  }

  std::string expression(const Walk& walk) const {
    const auto is_open = [&](std::size_t i) {
      return !walk.left_behind[graph.edges[i].a] && !walk.left_behind[graph.edges[i].b];
    };
    return format("geography({}, {})", graph.edges_text(is_open), graph.labels.text(walk.at));
  }

  std::string describe(const Walk& /*walk*/, Vertex next) const {
    return "go to " + graph.labels.text(next);
  }
};

}  // namespace

Position geography(Graph graph, Vertex start) {
  const std::size_t vertices = graph.labels.size();
  Adjacency neighbours;
  neighbours.assign_undirected(vertices, [&](const auto& add) {
    for (const auto [a, b] : graph.edges) add(a, b);
  });
  neighbours.simplify();
  return make_position(Geography{std::move(graph), std::move(neighbours)},
                       {start, boost::dynamic_bitset<>(vertices)});
}

std::vector<Vertex> winning_steps(std::span<const Edge> edges, std::size_t vertices, Vertex start,
                                  Limits& limits) {
  const auto steps = steps_in_tree(edges, vertices, start);
  if (!steps) return winning_steps_by_matching(edges, vertices, start, limits);
  std::vector<Vertex> winning;
  for (const Step& step : *steps) {
    if (step.value == 0) winning.push_back(step.to);
  }
  return winning;
}

}  // namespace grundy
