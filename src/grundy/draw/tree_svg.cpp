#include <algorithm>

#include <grundy/base/error.hpp>
#include <grundy/draw/tree_svg.hpp>
#include <grundy/solve/questions.hpp>

namespace grundy::draw {
namespace {

struct Node {
  Position position;
  std::size_t parent;
  std::string_view colour;  // of the move that leads here
  bool is_cut_off = true;   // its moves are not shown
  std::string name = {};
  std::string value = {};
  double width = 0;  // of the node or of its children, whichever is wider
  double children_width = 0;
  double next_x = 0;  // where its next child goes
  Point centre = {};
};

// Adds the children of the nodes from `first` on, unless that makes more than `most` nodes.
bool add_level(Context& context, std::vector<Node>& nodes, std::size_t first, std::size_t most) {
  const std::size_t end = nodes.size();
  for (std::size_t i = first; i < end && nodes.size() <= most; ++i) {
    const Position position = nodes[i].position;
    const bool partizan = nodes[0].position.kind() == Kind::partizan;
    for (const Player player : both_players) {
      if (player == Player::right && !partizan) break;
      const auto colour = !partizan                ? colour::ink
                          : player == Player::left ? colour::left
                                                   : colour::right;
      const auto generate = [&](MoveVisitor visit) { position.moves(context, player, visit); };
      for (Move& move : take_moves(context, most, generate))
        nodes.push_back({std::move(move.to), i, colour});
    }
  }
  if (nodes.size() > most) {
    nodes.erase(nodes.begin() + end, nodes.end());
    return false;
  }
  for (std::size_t i = first; i < end; ++i) nodes[i].is_cut_off = false;
  return true;
}

std::vector<Node> grow(Context& context, const Position& root, std::optional<int> depth) {
  constexpr std::size_t nodes_on_a_page = 24;
  std::vector<Node> nodes = {{root, 0, colour::none}};
  std::size_t first = 0;
  for (int level = 0; first < nodes.size() && level != depth; ++level) {
    const bool is_required = depth || level == 0;
    const std::size_t end = nodes.size();
    if (!add_level(context, nodes, first, is_required ? max_tree_nodes : nodes_on_a_page)) {
      if (!is_required) break;
      throw LimitError("the tree has more than {} nodes by depth {}, too many to draw",
                       max_tree_nodes, level + 1);
    }
    first = end;
  }
  return nodes;
}

bool has_move(Context& context, const Position& position) {
  return any_move([&](MoveVisitor visit) {
    for (const Player player : both_players) position.moves(context, player, visit);
  });
}

}  // namespace

Svg tree_svg(Context& context, const Position& root, std::optional<int> depth) {
  constexpr double level_height = 90;
  std::vector<Node> nodes = grow(context, root, depth);
  for (std::size_t i = nodes.size(); i-- > 0;) {
    Node& node = nodes[i];
    node.name = excerpt(node.position.expression());
    const std::string value = excerpt(cheap_value_text(context, node.position).value_or(node.name));
    if (value != node.name) node.value = "= " + value;
    node.width = std::max(
        {node.children_width, Svg::text_width(node.name) + 14, Svg::text_width(node.value) + 14});
    if (i > 0) nodes[node.parent].children_width += node.width;
  }
  Svg svg;
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    Node& node = nodes[i];
    Node& parent = nodes[node.parent];
    node.centre = {parent.next_x + node.width / 2, i == 0 ? 8 : parent.centre.y + level_height};
    parent.next_x += node.width;
    node.next_x = node.centre.x - node.children_width / 2;
    const auto foot = [](const Node& of) {
      return of.centre + Point{0, of.value.empty() ? 12.0 : 30.0};
    };
    if (i > 0)
      svg.line(foot(parent), node.centre - Point{0, 12}, {.stroke = node.colour, .width = 2});
    svg.text(node.centre, node.name);
    if (!node.value.empty())
      svg.text(node.centre + Point{0, 18}, node.value, Align::middle, colour::mark);
    if (node.is_cut_off && has_move(context, node.position)) svg.text(foot(node), "...");
  }
  return svg;
}

}  // namespace grundy::draw
