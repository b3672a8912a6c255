// What a position looks like, whatever its rules: one of a few kinds of figure.
#pragma once

#include <span>
#include <string>
#include <variant>
#include <vector>

#include <grundy/base/integer.hpp>
#include <grundy/draw/svg.hpp>
#include <grundy/games/board/diagram.hpp>
#include <grundy/games/graph/graph.hpp>

namespace grundy::draw {

// Past these, a position is shown by its expression.
inline constexpr std::size_t max_figure_items = 100;  // heaps, or numbers in a row
inline constexpr std::size_t max_figure_edges = 400;

// x and t are Left's, o and f Right's, h is a coin that shows heads, and # is a wall.
struct BoardFigure {
  Diagram board;
  bool numbers_rows = true;
};

struct HeapsFigure {
  std::vector<Integer> heaps;
};

// Numbers to be picked.
struct RowFigure {
  std::vector<Integer> numbers;
};

struct GraphFigure {
  enum class Role { plain, ground, token, left, right };

  struct Node {
    std::string name;
    Role role = Role::plain;
  };
  struct Link {
    Edge ends;
    std::string_view colour = colour::ink;
  };

  std::vector<Node> nodes;
  std::vector<Link> links;
  bool directed = false;
};

struct TextFigure {
  std::string text;
};

using Figure = std::variant<TextFigure, BoardFigure, HeapsFigure, RowFigure, GraphFigure>;

// Lines of text for a terminal; none if the expression says it as well.
std::string to_text(const Figure& figure);

// With `after`, the figures that a move leaves, what the move changes is marked.
Svg to_svg(const Figure& figure, const std::vector<Figure>* after);
Svg to_svg(const GraphFigure& graph, const GraphFigure* after);

}  // namespace grundy::draw
