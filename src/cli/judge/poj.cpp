#include <algorithm>
#include <vector>

#include <cli/judge/formats.hpp>
#include <grundy/games/graph/fusion_tree.hpp>
#include <grundy/games/graph/geography.hpp>
#include <grundy/games/heap/dynamic_subtraction.hpp>
#include <grundy/games/heap/redistribute.hpp>
#include <grundy/games/strip/climb.hpp>
#include <grundy/solve/questions.hpp>

namespace grundy::cli {
namespace {

// Runs answer(case number) for each of a counted number of cases.
template <class Answer>
void for_each_counted_case(TokenReader& in, Answer answer) {
  const std::int64_t count = in.integer("the number of cases", 0);
  for (std::int64_t number = 1; number <= count; ++number) {
    in.next_case();
    answer(number);
  }
  in.expect_end();
}

// Reads edges between the vertices 1 to `vertices`. A count is only a claim until its edges have
// arrived, so no memory is set aside for it.
VertexLabels read_edges(TokenReader& in, std::int64_t vertices, std::int64_t count,
                        std::vector<Edge>& edges) {
  VertexLabels labels(std::min(vertices, 2 * count + 1024) + 1);
  edges.clear();
  for (std::int64_t i = 0; i < count; ++i) {
    const Vertex a = labels.vertex(in.integer("a vertex", 1, vertices));
    edges.push_back({a, labels.vertex(in.integer("a vertex", 1, vertices))});
  }
  return labels;
}

}  // namespace

void poj1678(Context& context, TokenReader& in, Output& out) {
  std::vector<std::int64_t> pool;
  for_each_counted_case(in, [&](std::int64_t /*number*/) {
    const std::int64_t size = in.integer("the size of the pool", 0);
    const std::int64_t a = in.integer("a", 1);
    const std::int64_t b = in.integer("b", a);
    pool.clear();
    for (std::int64_t i = 0; i < size; ++i) pool.push_back(in.integer("a number of the pool"));
    out << to_string(score(context, climb(a, b, pool))) << '\n';
  });
}

void poj1740(Context& /*context*/, TokenReader& in, Output& out) {
  std::vector<std::int64_t> piles;
  while (!in.at_end()) {
    in.next_case();
    const std::int64_t count = in.integer("the number of piles", 0);
    if (count == 0) return;
    piles.clear();
    for (std::int64_t i = 0; i < count; ++i) piles.push_back(in.integer("a pile's size", 0));
    out << (piles_pair_up(piles) ? '0' : '1') << '\n';
  }
}

void poj2599(Context& context, TokenReader& in, Output& out) {
  std::vector<Edge> edges;
  do {
    in.next_case();
    const std::int64_t airports = in.integer("the number of airports", 1, max_edges);
    const auto start = static_cast<Vertex>(in.integer("the first airport", 1, airports));
    const std::size_t vertices = read_edges(in, airports, airports - 1, edges).size();
    const std::vector<Vertex> steps = winning_steps(edges, vertices, start, context.limits());
    if (steps.empty()) {
      out << "First player loses\n";
    } else {
      out << "First player wins flying to airport " << steps.front() << '\n';
    }
  } while (!in.at_end());
}

void poj3710(Context& context, TokenReader& in, Output& out) {
  std::vector<Edge> edges;
  Adjacency graph;
  FusionTree tree;
  while (!in.at_end()) {
    in.next_case();
    std::uint32_t total = 0;
    for (std::int64_t left = in.integer("the number of graphs", 0); left > 0; --left) {
      const std::int64_t vertices = in.integer("the number of vertices", 1);
      const std::int64_t count = in.integer("the number of edges", 0, max_edges);
      graph.assign_undirected(read_edges(in, vertices, count, edges).size(), [&](const auto& add) {
        for (const auto [a, b] : edges) add(a, b);
      });
      tree.build(graph, 1, context.limits());
      total ^= tree.nim_value();
    }
    out << (total != 0 ? "Sally\n" : "Harry\n");
  }
}

void poj3922(Context& context, TokenReader& in, Output& out) {
  for_each_counted_case(in, [&](std::int64_t number) {
    const std::int64_t stones = in.integer("the number of stones", 1);
    const std::int64_t take = least_winning_take(context, in.integer("k", 1), stones);
    out << "Case " << number << ": ";
    if (take == stones) {
      out << "lose\n";
    } else {
      out << take << '\n';
    }
  });
}

}  // namespace grundy::cli
