#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <tuple>

#include <grundy/draw/layout.hpp>

namespace grundy::draw {
namespace {

using Role = GraphFigure::Role;

constexpr double unit = 64;
constexpr double node_radius = 6;

// The vertices that the move gives a new role, and the edges that it removes.
struct Marks {
  std::set<std::string> nodes;
  std::vector<bool> lost;
};

Marks marks_of(const GraphFigure& graph, const GraphFigure& after) {
  Marks marks;
  std::set<std::pair<std::string, Role>> roles;
  for (const auto& node : graph.nodes) roles.emplace(node.name, node.role);
  for (const auto& node : after.nodes) {
    if (node.role != Role::plain && !roles.contains({node.name, node.role}))
      marks.nodes.insert(node.name);
  }
  const auto key = [](const GraphFigure& in, const GraphFigure::Link& link) {
    return std::tuple(in.nodes[link.ends.a].name, in.nodes[link.ends.b].name, link.colour);
  };
  std::map<std::tuple<std::string, std::string, std::string_view>, int> left;
  for (const auto& link : after.links) ++left[key(after, link)];
  for (const auto& link : graph.links) marks.lost.push_back(left[key(graph, link)]-- <= 0);
  return marks;
}

// The lost edge with an end that still stands was cut; the others fall.
bool is_cut(const GraphFigure& graph, const GraphFigure& after, Edge ends) {
  return std::ranges::any_of(after.nodes, [&](const GraphFigure::Node& node) {
    return node.name == graph.nodes[ends.a].name || node.name == graph.nodes[ends.b].name;
  });
}

Point unit_vector(Point vector) {
  return vector * (1 / std::max(1e-9, std::hypot(vector.x, vector.y)));
}
Point across(Point vector) { return {vector.y, -vector.x}; }

// Returns the middle of the edge. `bend` sets parallel edges apart.
Point draw_link(Svg& svg, Point from, Point to, int bend, const Paint& paint, bool directed) {
  if (from.x == to.x && from.y == to.y) {
    const double radius = 10 + 5 * bend;
    svg.circle(from - Point{0, radius}, radius, paint);
    return from - Point{0, 2 * radius};
  }
  const int side = (bend + 1) / 2 * (bend % 2 == 0 ? -1 : 1);
  const Point forward = std::tie(from.x, from.y) < std::tie(to.x, to.y) ? to - from : from - to;
  const Point control = (from + to) * 0.5 + across(unit_vector(forward)) * (28.0 * side);
  svg.curve(from, control, to, paint);
  if (directed) {
    const Point back = unit_vector(control - to);
    const Point tip = to + back * (node_radius + 1);
    for (const double wing : {-5.0, 5.0})
      svg.line(tip, tip + back * 11 + across(back) * wing, paint);
  }
  return (from + to + control * 2) * 0.25;
}

// The direction from a vertex that is farthest from all its edges, and from the ground below it.
Point free_direction(const GraphFigure& graph, const std::vector<Point>& places, Vertex v) {
  if (graph.nodes[v].role == Role::ground) return {0.7, 1.3};
  const auto crowding = [&](Point direction) {
    double worst = -1;
    for (const auto& link : graph.links) {
      const auto [a, b] = link.ends;
      if (a != v && b != v) continue;
      const Point edge = a == b ? Point{0, -1} : unit_vector(places[a ^ b ^ v] - places[v]);
      worst = std::max(worst, edge.x * direction.x + edge.y * direction.y);
    }
    return worst;
  };
  constexpr Point directions[] = {{1, 0},       {-1, 0},    {0.7, -0.7},
                                  {-0.7, -0.7}, {0.7, 0.7}, {-0.7, 0.7}};
  return std::ranges::min(directions, {}, crowding);
}

}  // namespace

Svg to_svg(const GraphFigure& graph, const GraphFigure* after) {
  std::vector<Point> places = lay_out(graph);
  double margin = unit / 2;
  for (const auto& node : graph.nodes)
    margin = std::max(margin, Svg::text_width(excerpt(node.name)) + 14);
  for (Point& place : places) place = place * unit + Point{margin, unit / 2};
  const Marks marks = marks_of(graph, after ? *after : graph);
  const auto ground = std::ranges::find(graph.nodes, Role::ground, &GraphFigure::Node::role);
  const bool stands = ground != graph.nodes.end();

  Svg svg;
  if (stands) {
    const double width = std::ranges::max(places, {}, &Point::x).x + unit / 2;
    svg.rectangle({0, places[ground - graph.nodes.begin()].y}, {width, 8}, {colour::faint});
  }
  std::map<std::pair<Vertex, Vertex>, int> drawn;
  for (std::size_t i = 0; i < graph.links.size(); ++i) {
    const auto [a, b] = graph.links[i].ends;
    const bool is_level = stands && a != b && places[a].y == places[b].y;
    const int bend = drawn[std::minmax(a, b)]++;
    const Paint paint = {colour::none, graph.links[i].colour, stands ? 3.5 : 2,
                         stands && marks.lost[i]};
    const Point middle =
        draw_link(svg, places[a], places[b], is_level ? 2 * bend + 1 : bend, paint, graph.directed);
    if (!stands || !marks.lost[i] || !is_cut(graph, *after, {a, b})) continue;
    for (const Point arm : {Point{8, 8}, Point{8, -8}}) {
      svg.line(middle - arm, middle + arm, {.stroke = colour::mark, .width = 4});
    }
  }
  constexpr std::string_view fills[] = {colour::ink, colour::ink, colour::green, colour::left,
                                        colour::right};
  for (std::size_t v = 0; v < places.size(); ++v) {
    const GraphFigure::Node& node = graph.nodes[v];
    const double radius = node.role <= Role::ground ? node_radius - 1 : node_radius + 3;
    svg.circle(places[v], radius, {fills[static_cast<int>(node.role)]});
    if (marks.nodes.contains(node.name))
      svg.circle(places[v], 13, {colour::none, colour::mark, 3.5});
    const Point away = free_direction(graph, places, v);
    svg.text(places[v] + away * 14, excerpt(node.name), away.x > 0 ? Align::start : Align::end);
  }
  return svg;
}

}  // namespace grundy::draw
