// The partizan games on boards.
#include <grundy/games/board/board_games.hpp>
#include <grundy/games/board/colouring_games.hpp>
#include <grundy/games/board/cutcake.hpp>
#include <grundy/games/strip/toads_and_frogs.hpp>
#include <grundy/language/board_argument.hpp>
#include <grundy/language/catalogue.hpp>
#include <grundy/language/graph_argument.hpp>

namespace grundy::catalogue {
namespace {

Position colouring_on_graph(ColouringGame game, const Call& call) {
  Graph graph = graph_argument(call, 0);
  auto cells = std::make_shared<CellGraph>();
  boost::unordered_flat_map<Vertex, int> numbers;
  const auto cell_of = [&](Vertex v) {
    const auto [place, added] = numbers.try_emplace(v, numbers.size());
    if (added) cells->names.push_back(graph.labels.text(v));
    return place->second;
  };
  for (const Edge edge : graph.edges) {
    const int first = cell_of(edge.a);
    cells->edges.emplace_back(first, cell_of(edge.b));
  }
  if (numbers.size() > max_board_cells) {
    throw LimitError("{} takes graphs of at most {} vertices", call.entry().name, max_board_cells);
  }
  Diagram diagram = Diagram::empty(1, std::ssize(numbers));
  for (std::size_t index = 1; index < call.size(); ++index) {
    for (std::size_t i = 0; i < call.list(index).size(); ++i) {
      const int cell = cell_of(vertex_argument(call, index, call.list(index)[i], graph));
      if (cell >= diagram.columns || diagram.cells[cell] != '.') {
        call.fail(index, "vertices of the graph that no other list has", cells->names[cell]);
      }
      diagram.cells[cell] = vertex_list_letters[index - 1];
    }
  }
  return colouring(game, diagram, cells);
}

template <ColouringGame game>
Value make_colouring(const Call& call) {
  if (call[0].as<List>() || call.size() > 2) return colouring_on_graph(game, call);
  return colouring(game, board_argument(call, "xo.#lr"));
}

Value make_toads_and_frogs(const Call& call) {
  const Diagram strip = board_argument(call, "tf.#");
  if (strip.rows > 1) call.fail(0, "a single row");
  return toads_and_frogs(strip);
}

constexpr std::string_view colouring_details =
    "In a board, x is Left's stone, o is Right's, . is empty and # is a wall; l and r are empty "
    "cells that only Left, or only Right, may use. After EDGES come lists of the vertices that are "
    "x, o, l, r and #, as many as are needed. A loop [v, v] only says that v is a vertex.";

constexpr Entry board_game_entries[] = {
    {"domineering",
     "domineering(rows, columns) or domineering(board)",
     "Left places dominoes upright, Right flat",
     "A domino covers two empty cells. In a board, . is empty, # is covered and | ends a row.",
     R"(domineering("...|..#"))",
     {1, 2},
     [](const Call& call) -> Value { return domineering(board_argument(call, ".#")); }},
    {"clobber",
     "clobber(rows, columns) or clobber(board)",
     "Move a stone onto an enemy beside it",
     "The enemy stone is removed. x is Left's, o is Right's and . is empty. Rows and columns give "
     "the checkerboard with x at the top left.",
     R"(clobber("xox|oo."))",
     {1, 2},
     [](const Call& call) -> Value {
       return clobber(board_argument(call, "xo.#", Diagram::checkered));
     }},
    {"nogo",
     "nogo(rows, columns) or nogo(board)",
     "Go in which nothing may be captured",
     "Place a stone so that every group of either colour keeps a liberty. x is Left's, o is "
     "Right's, . is empty and # is a wall.",
     R"(nogo("x..|..o"))",
     {1, 2},
     [](const Call& call) -> Value { return nogo(board_argument(call, "xo.#")); }},
    {"amazons",
     "amazons(board)",
     "Move like a queen, then shoot an arrow like one",
     "The arrow leaves a wall, and nothing passes a wall or an amazon. x is Left's, o is Right's, "
     ". is empty and # is a wall.",
     R"(amazons("x..|o.."))",
     {1},
     [](const Call& call) -> Value { return amazons(board_argument(call, "xo.#")); }},
    {"konane",
     "konane(board)",
     "Jump over enemy stones and remove them",
     "A stone jumps an orthogonally adjacent enemy into an empty cell, and may go on jumping in a "
     "straight line. x is Left's, o is Right's, . is empty and # is a wall.",
     R"(konane(".xo.o.|..x..."))",
     {1},
     [](const Call& call) -> Value { return konane(board_argument(call, "xo.#")); }},
    {"col",
     "col(rows, columns), col(board), col(EDGES) or col(EDGES, left, right)",
     "Place a stone, never beside one of your own",
     colouring_details,
     R"(col("x..."))",
     {1, 6},
     make_colouring<ColouringGame::col>},
    {"snort",
     "snort(rows, columns), snort(board), snort(EDGES) or snort(EDGES, left, right)",
     "Place a stone, never beside one of the opponent's",
     colouring_details,
     "snort([[1, 2], [2, 3], [3, 4]])",
     {1, 6},
     make_colouring<ColouringGame::snort>},
    {"toads_and_frogs",
     "toads_and_frogs(strip)",
     "Toads go east and frogs west, by a step or a jump",
     "Left moves a toad, t, and Right a frog, f, into an empty cell, either one step or over one "
     "animal of the other kind. . is empty and # is a wall.",
     R"(toads_and_frogs("tt..ff"))",
     {1},
     make_toads_and_frogs},
    {"cutcake",
     "cutcake(rows, columns)",
     "Left cuts between columns, Right between rows",
     "A move cuts one piece in two, along a whole line.",
     "cutcake(4, 9)",
     {2},
     [](const Call& call) -> Value { return cutcake(call.integer(0, 1), call.integer(1, 1)); }},
};

}  // namespace

Section board_games() { return {"Board games", Section::Holds::games, board_game_entries}; }

}  // namespace grundy::catalogue
