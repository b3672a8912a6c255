// The games played on graphs.
#include <grundy/games/graph/coloured_hackenbush.hpp>
#include <grundy/games/graph/digraph.hpp>
#include <grundy/games/graph/geography.hpp>
#include <grundy/games/graph/green_hackenbush.hpp>
#include <grundy/language/catalogue.hpp>
#include <grundy/language/graph_argument.hpp>

namespace grundy::catalogue {
namespace {

std::vector<Vertex> ground_argument(const Call& call, Graph& graph) {
  if (call.size() == 1) {
    const Vertex one = graph.labels.vertex(1);
    const auto touches = [&](Edge edge) { return edge.a == one || edge.b == one; };
    if (graph.labels.has_names() && std::ranges::none_of(graph.edges, touches)) {
      throw InputError(
          "the vertices have names, so say which are the ground, as in "
          "hackenbush(EDGES, [{}])",
          excerpt(graph.labels.text(graph.edges[0].a)));
    }
    return {one};
  }
  if (!call[1].as<List>()) return {vertex_argument(call, 1, call[1], graph)};
  std::vector<Vertex> ground(call.list(1).size());
  for (std::size_t i = 0; i < ground.size(); ++i) {
    ground[i] = vertex_argument(call, 1, call.list(1)[i], graph);
  }
  return ground;
}

Value make_hackenbush(const Call& call) {
  Graph graph = graph_argument(call, 0, Colours::allowed);
  std::vector<Vertex> ground = ground_argument(call, graph);
  if (!graph.colours.empty()) return coloured_hackenbush({std::move(graph), std::move(ground)});
  return green_hackenbush({std::move(graph), std::move(ground)});
}

Value make_geography(const Call& call) {
  Graph graph = graph_argument(call, 0);
  const Vertex start = vertex_argument(call, 1, call[1], graph);
  return geography(std::move(graph), start);
}

Value make_digraph(const Call& call) {
  Graph graph = graph_argument(call, 0);
  std::vector<Vertex> tokens;
  for (std::size_t i = 1; i < call.size(); ++i)
    tokens.push_back(vertex_argument(call, i, call[i], graph));
  return digraph(std::move(graph), std::move(tokens));
}

constexpr Entry graph_game_entries[] = {
    {"hackenbush",
     "hackenbush(EDGES) or hackenbush(EDGES, ground)",
     "Cut an edge; what is no longer grounded falls",
     "A move cuts one edge, and every edge that is then not joined to the ground falls. The last "
     "to "
     "move wins. The ground is vertex 1, or the vertices listed. Loops and repeated edges count. "
     R"(An edge [a, b, "blue"] is Left's alone, [a, b, "red"] is Right's, and others are green.)",
     "hackenbush([[1, 2], [2, 3], [3, 1], [3, 4], [4, 5]])",
     {1, 2},
     make_hackenbush},
    {"geography",
     "geography(EDGES, start)",
     "Walk a graph without revisiting a vertex",
     "A move takes the token along an undirected edge to a vertex that it has not visited. The "
     "last to move wins.",
     "geography([[1, 2], [2, 3], [3, 1], [3, 4]], 1)",
     {2},
     make_geography},
    {"digraph",
     "digraph(ARCS, token, ...)",
     "Move a token along an arc; cycles can give draws",
     "A move takes one token along an arc [from, to]. Tokens may share a vertex. The last to move "
     "wins, and play that never ends is a draw.",
     "digraph([[1, 2], [2, 1], [2, 3], [3, 4]], 1)",
     {1, Arity::any},
     make_digraph},
};

}  // namespace

Section graph_games() { return {"Games on graphs", Section::Holds::games, graph_game_entries}; }

}  // namespace grundy::catalogue
