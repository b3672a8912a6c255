#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <numeric>

#if !defined(__clang__)
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"  // raised falsely in Boost's edge iterators
#endif

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/breadth_first_search.hpp>
#include <boost/graph/circle_layout.hpp>
#include <boost/graph/kamada_kawai_spring_layout.hpp>
#include <boost/graph/topology.hpp>

#include <grundy/draw/layout.hpp>

namespace grundy::draw {
namespace {

using Springs =
    boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, boost::no_property,
                          boost::property<boost::edge_weight_t, double>>;

constexpr int unreached = -1;

void measure_from(const Springs& springs, std::size_t root, std::vector<int>& distance) {
  distance[root] = 0;
  boost::breadth_first_search(springs, root,
                              boost::visitor(boost::make_bfs_visitor(boost::record_distances(
                                  distance.data(), boost::on_tree_edge()))));
}

// Kamada and Kawai's springs, on a connected graph.
std::vector<Point> relax(const Springs& springs) {
  const std::size_t size = num_vertices(springs);
  const boost::square_topology<> plane(static_cast<double>(size));
  std::vector<boost::square_topology<>::point_type> places(size);
  if (size > 1) {
    boost::circle_graph_layout(springs, places.data(), std::sqrt(size));
    // A large graph gets fewer steps, since each costs more.
    const std::size_t most_steps = std::min(400 * size, 3'000'000 / size);
    std::size_t steps = 0;
    const auto is_done = [&](double force, std::size_t /*vertex*/, const Springs& /*graph*/,
                             bool whole) {
      ++steps;
      return !(force > 1e-4) || steps > most_steps || (!whole && steps % 16 == 0);
    };
    boost::kamada_kawai_spring_layout(springs, places.data(), get(boost::edge_weight, springs),
                                      plane, boost::edge_length(1.0), is_done);
  }
  std::vector<Point> points(size);
  for (std::size_t v = 0; size > 1 && v < size; ++v) points[v] = {places[v][0], places[v][1]};
  return points;
}

// Puts the vertices in rows by height, each row in the order in which the springs fan it out.
std::vector<Point> stand(const std::vector<Point>& relaxed, const std::vector<int>& height,
                         std::size_t root) {
  const Point centre =
      std::accumulate(relaxed.begin(), relaxed.end(), Point{}) * (1.0 / relaxed.size());
  const auto bearing = [&](Point point) {
    return std::atan2(point.y - relaxed[root].y, point.x - relaxed[root].x);
  };
  std::map<int, std::multimap<double, std::size_t>> rows;
  std::size_t widest = 0;
  for (std::size_t v = 0; v < relaxed.size(); ++v) {
    rows[height[v]].emplace(
        std::remainder(bearing(relaxed[v]) - bearing(centre), 2 * std::numbers::pi), v);
    widest = std::max(widest, rows[height[v]].size());
  }
  std::vector<Point> points(relaxed.size());
  for (const auto& [level, row] : rows) {
    double x = (widest - row.size()) / 2.0;
    for (const auto& [angle, v] : row) points[v] = {x++, static_cast<double>(-level)};
  }
  return points;
}

}  // namespace

std::vector<Point> lay_out(const GraphFigure& graph) {
  const std::size_t size = graph.nodes.size();
  if (size == 0) return {};
  std::vector<std::size_t> ground;
  for (std::size_t v = 0; v < size; ++v) {
    if (graph.nodes[v].role == GraphFigure::Role::ground) ground.push_back(v);
  }
  // All the ground hangs from one extra vertex, and so does each part that nothing else holds.
  const std::size_t root = ground.empty() ? 0 : size;
  Springs springs(ground.empty() ? size : size + 1);
  for (const std::size_t v : ground) add_edge(root, v, 1.0, springs);
  for (const auto& link : graph.links) {
    if (link.ends.a != link.ends.b) add_edge(link.ends.a, link.ends.b, 1.0, springs);
  }
  std::vector<int> height(num_vertices(springs), unreached);
  measure_from(springs, root, height);
  for (std::size_t v = 0; v < size; ++v) {
    if (height[v] != unreached) continue;
    add_edge(ground.empty() ? root : ground[0], v, 2.0, springs);
    measure_from(springs, root, height);
  }

  std::vector<Point> points = relax(springs);
  if (!ground.empty()) points = stand(points, height, root);
  points.resize(size);
  const Point least = {std::ranges::min(points, {}, &Point::x).x,
                       std::ranges::min(points, {}, &Point::y).y};
  for (Point& point : points) point = point - least;
  return points;
}

}  // namespace grundy::draw
