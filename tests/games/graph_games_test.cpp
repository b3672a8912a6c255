#include <algorithm>
#include <set>

#include <gtest/gtest.h>

#include <grundy/games/graph/fusion_tree.hpp>
#include <grundy/games/graph/green_hackenbush.hpp>
#include <grundy/games/graph/matching.hpp>
#include <grundy/solve/questions.hpp>

#include "support/conformance.hpp"
#include "support/language.hpp"
#include "support/random.hpp"

namespace grundy::testing {
namespace {

// A small `reach` makes long cycles and bridges likely.
std::vector<Edge> random_edges(Random& random, int vertices, int count, int reach = 1000) {
  std::vector<Edge> edges(count);
  for (int i = 0; i < count; ++i) {
    const int a = random.between(1, vertices);
    const int b = random.between(std::max(1, a - reach), std::min(vertices, a + reach));
    edges[i] = {static_cast<Vertex>(a), static_cast<Vertex>(b)};
  }
  return edges;
}

std::vector<Edge> random_tree(Random& random, int vertices, int reach) {
  std::vector<Edge> edges;
  for (int v = 2; v <= vertices; ++v) {
    edges.push_back({static_cast<Vertex>(random.between(std::max(1, v - reach), v - 1)),
                     static_cast<Vertex>(v)});
  }
  return edges;
}

std::string text(const std::vector<Edge>& edges) {
  return "[" + join(edges, ", ", [](Edge edge) { return format("[{}, {}]", edge.a, edge.b); }) +
         "]";
}

Adjacency adjacency(const std::vector<Edge>& edges, int vertices) {
  Adjacency graph;
  graph.assign_undirected(vertices + 1, [&](const auto& add) {
    for (const auto [a, b] : edges) add(a, b);
  });
  return graph;
}

TEST(Hackenbush, AvoidsKnownPitfalls) {
  EXPECT_EQ(eval("hackenbush([[1,2],[1,2]])"), "0");
  EXPECT_EQ(eval("hackenbush([[1,1]])"), "*");
  EXPECT_EQ(eval("hackenbush([[1,2],[2,3],[3,1],[2,4]])"), "0");
  EXPECT_EQ(eval("options(hackenbush([[1,2],[2,3],[7,8]]))"),
            "[hackenbush([]), hackenbush([[1, 2]])]");
}

TEST(Hackenbush, TakesAPathOfTenMillionEdges) {
  constexpr Vertex length = 10'000'000;
  Graph graph{VertexLabels(length + 1)};
  graph.edges.resize(length);
  for (Vertex v = 0; v < length; ++v) graph.edges[v] = {v, v + 1};
  Context context;
  EXPECT_EQ(value_text(context, green_hackenbush({std::move(graph), {0}})), "*10000000");
}

TEST(Hackenbush, AgreesWithPlainSearch) {
  Random random(1);
  for (int round = 0; round < 200; ++round) {
    const auto edges = random_edges(random, random.between(1, 7), random.between(0, 8));
    const char* ground[] = {"", ", [1, 2]", ", [3, 5, 9]", ", []"};
    Conformance().check(format("hackenbush({}{})", text(edges), ground[round % 7 % 4]));
  }
}

TEST(Hackenbush, FindsTheCutsThatTryingEachEdgeFinds) {
  Random random(2);
  Limits limits;
  for (int round = 0; round < 300; ++round) {
    const int vertices = random.between(2, 60);
    auto edges = random_tree(random, vertices, random.between(1, 3));
    for (const Edge extra : random_edges(random, vertices, random.between(0, 8), 4 << round % 5)) {
      edges.push_back(extra);
    }
    FusionTree tree;
    std::vector<std::set<std::pair<Vertex, Vertex>>> cuts_to(2 * edges.size());
    for (std::size_t i = 0; i < edges.size(); ++i) {
      auto rest = edges;
      rest.erase(rest.begin() + i);
      tree.build(adjacency(rest, vertices), 1, limits);
      cuts_to[tree.nim_value()].insert(std::minmax(edges[i].a, edges[i].b));
    }
    tree.build(adjacency(edges, vertices), 1, limits);
    for (std::uint32_t target = 0; target < cuts_to.size(); ++target) {
      std::set<std::pair<Vertex, Vertex>> found;
      tree.cuts_to_value(target, limits,
                         [&](Edge cut) { found.insert(std::minmax(cut.a, cut.b)); });
      ASSERT_EQ(found, cuts_to[target]) << text(edges) << " to " << target;
    }
  }
}

TEST(Geography, AgreesWithPlainSearch) {
  Random random(3);
  for (int round = 0; round < 300; ++round) {
    const int vertices = random.between(1, 10);
    const auto edges = round % 3 == 0 ? random_tree(random, 2 * vertices, 8)
                                      : random_edges(random, vertices, random.between(0, 15));
    Conformance().check(format("geography({}, {})", text(edges), random.between(1, vertices + 1)));
  }
  EXPECT_EQ(eval(R"(options(geography([["a", "b"], ["b", -5], ["b", "a"]], "a")))"),
            R"([geography([["b", -5]], "b")])");
}

// The rank of a random Tutte matrix is twice the size of a maximum matching (Lovász).
int matching_size(const std::vector<Edge>& edges, int vertices, Vertex without, Random& random) {
  constexpr std::int64_t prime = 2147483647;
  std::vector<std::vector<std::int64_t>> rows(vertices + 1,
                                              std::vector<std::int64_t>(vertices + 1));
  for (const auto [a, b] : edges) {
    if (a == b || a == without || b == without) continue;
    rows[a][b] = static_cast<std::int64_t>(random.word() % (prime - 1)) + 1;
    rows[b][a] = prime - rows[a][b];
  }
  int rank = 0;
  for (int column = 0; column <= vertices; ++column) {
    const auto pivot = std::find_if(rows.begin() + rank, rows.end(),
                                    [&](const auto& row) { return row[column] != 0; });
    if (pivot == rows.end()) continue;
    std::swap(*pivot, rows[rank]);
    for (int i = rank + 1; i <= vertices; ++i) {
      const std::int64_t factor = rows[i][column];
      for (int j = column; factor != 0 && j <= vertices; ++j) {
        rows[i][j] = (rows[i][j] * rows[rank][column] - rows[rank][j] * factor) % prime;
      }
    }
    ++rank;
  }
  return rank / 2;
}

TEST(Matching, AgreesWithTheTutteMatrix) {
  Random random(4);
  Limits limits;
  for (int round = 0; round < 250; ++round) {
    const int vertices = random.between(10, 45);
    // Odd cycles joined by a few edges have no leaves, so the greedy start goes wrong on them.
    auto edges = random_edges(random, vertices, random.between(vertices / 4, vertices));
    for (Vertex v = 1; v + 4 <= static_cast<Vertex>(vertices);) {
      const Vertex length = random.one_in(2) ? 3 : 5;
      for (Vertex i = 0; i < length; ++i) edges.push_back({v + i, v + (i + 1) % length});
      v += length;
    }
    Adjacency graph = adjacency(edges, vertices);
    graph.simplify();
    const std::vector<bool> missed = missed_by_a_maximum_matching(graph, limits);
    const int size = matching_size(edges, vertices, 0, random);
    for (int v = 1; v <= vertices; ++v) {
      ASSERT_EQ(missed[v], matching_size(edges, vertices, v, random) == size) << text(edges) << v;
    }
  }
}

}  // namespace
}  // namespace grundy::testing
