#include <algorithm>

#include <grundy/language/graph_argument.hpp>
#include <grundy/language/names.hpp>

namespace grundy {
namespace {

std::optional<Vertex> vertex_of(const Value& label, VertexLabels& labels) {
  if (const auto* name = label.as<std::string>()) return labels.vertex(*name);
  const auto* integer = label.as<Integer>();
  const auto number = integer ? narrow<std::int64_t>(*integer) : std::nullopt;
  return number ? std::optional(labels.vertex(*number)) : std::nullopt;
}

// One more than the greatest vertex number that is small enough to index an array.
Vertex plain_vertices(const List& edges) {
  const auto bound = static_cast<std::int64_t>(2 * edges.size() + 1024);
  std::int64_t plain = 0;
  const auto see = [&](std::int64_t number) {
    if (number < bound) plain = std::max(plain, number + 1);
  };
  if (const auto ends = edges.small_rows(2)) {
    std::ranges::for_each(*ends, see);
  } else {
    for (std::size_t i = 0; i < edges.size(); ++i) {
      const auto edge = edges.row(i);
      for (std::size_t end = 0; edge && end < edge->size(); ++end)
        see(edge->small(end).value_or(bound));
    }
  }
  return static_cast<Vertex>(plain);
}

bool add_edge(Graph& graph, const List& edge, Colours colours) {
  if (edge.size() != 2 && (edge.size() != 3 || colours == Colours::refused)) return false;
  const auto end = [&](std::size_t i) {
    const auto number = edge.small(i);
    return number ? graph.labels.vertex(*number) : vertex_of(edge[i], graph.labels);
  };
  const std::optional<Vertex> a = end(0);
  const std::optional<Vertex> b = end(1);
  std::optional<Colour> colour = Colour::green;
  if (edge.size() == 3) {
    const Value word = edge[2];
    colour = word.as<std::string>() ? colour_named(*word.as<std::string>()) : std::nullopt;
  }
  if (!a || !b || !colour) return false;
  if (colour != Colour::green || !graph.colours.empty()) {
    graph.colours.resize(graph.edges.size(), Colour::green);
    graph.colours.push_back(*colour);
  }
  graph.edges.push_back({*a, *b});
  return true;
}

}  // namespace

Graph graph_argument(const Call& call, std::size_t index, Colours colours) {
  const List& edges = call.list(index);
  if (edges.size() > max_edges) throw LimitError("a graph may have {} edges at most", max_edges);
  call.context().limits().reserve(edges.size() * sizeof(Edge));
  Graph graph{VertexLabels(plain_vertices(edges))};
  graph.edges.reserve(edges.size());
  Ticker ticker(call.context().limits());
  const auto ends = edges.small_rows(2);
  for (std::size_t i = 0; i < edges.size(); ++i, ticker.tick()) {
    if (ends) {
      graph.edges.push_back(
          {graph.labels.vertex((*ends)[2 * i]), graph.labels.vertex((*ends)[2 * i + 1])});
      continue;
    }
    const auto edge = edges.row(i);
    if (edge && add_edge(graph, *edge, colours)) continue;
    call.fail(index,
              colours == Colours::allowed
                  ? R"(a list of edges such as [1, 2] or [1, 2, "blue"], in blue, red or green)"
                  : R"(a list of edges such as [1, 2] or ["a", "b"])",
              format("one whose item {} is {}", i + 1, describe(edges[i])));
  }
  return graph;
}

Vertex vertex_argument(const Call& call, std::size_t index, const Value& label, Graph& graph) {
  const auto vertex = vertex_of(label, graph.labels);
  if (!vertex) call.fail(index, "a vertex, which is a 64-bit integer or a string", describe(label));
  return *vertex;
}

std::optional<Colour> colour_named(std::string_view word) {
  for (const Colour colour : {Colour::green, Colour::blue, Colour::red}) {
    if (same_name(word, name(colour))) return colour;
  }
  return std::nullopt;
}

}  // namespace grundy
