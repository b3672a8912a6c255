// A ruleset in C++ beside a hand-written table loop, and retrograde analysis of a large digraph.
#include <cstdint>
#include <random>
#include <vector>

#include <benchmark/benchmark.h>

#include <grundy/games/graph/digraph.hpp>
#include <grundy/solve/nim_value_solver.hpp>
#include <grundy/solve/questions.hpp>

namespace grundy {
namespace {

struct TakeSquare {
  using State = int;
  static constexpr int heap = 50'000;

  static void moves(int n, auto&& visit) {
    for (int k = 1; k * k <= n; ++k) visit(n - k * k);
  }

  static void by_hand(int n, const std::vector<int>& values, std::vector<int>& seen) {
    for (int k = 1; k * k <= n; ++k) seen[values[n - k * k]] = n;
  }
};

struct SplitUnequally {
  using State = int;
  using Move = int;
  static constexpr int heap = 5'000;

  static void moves(int n, auto&& visit) {
    for (int k = 1; 2 * k < n; ++k) visit(k);
  }
  static std::array<int, 2> play(int n, int k) { return {k, n - k}; }

  static void by_hand(int n, const std::vector<int>& values, std::vector<int>& seen) {
    for (int k = 1; 2 * k < n; ++k) seen[values[k] ^ values[n - k]] = n;
  }
};

template <class R>
struct Indexed : R {
  static std::size_t index(int n) { return n; }
  static int state_at(std::size_t index) { return static_cast<int>(index); }
};

template <class R>
void hand_written(benchmark::State& timer) {
  while (timer.KeepRunning()) {
    std::vector<int> values(R::heap + 1);
    std::vector<int> seen(1024, -1);
    for (int n = 0; n <= R::heap; ++n) {
      R::by_hand(n, values, seen);
      int mex = 0;
      while (seen[mex] == n) ++mex;
      values[n] = mex;
    }
    benchmark::DoNotOptimize(values.back());
  }
}

template <class R>
void ruleset(benchmark::State& timer) {
  while (timer.KeepRunning()) {
    Context context;
    const R rules;
    NimValueSolver<R> solver(rules, context);
    for (int n = 0; n <= R::heap; ++n) benchmark::DoNotOptimize(solver.nim_value(n));
  }
}

// A random graph with a third as many vertices as arcs; the argument is the number of tokens.
void random_digraph(benchmark::State& timer) {
  const auto vertices = static_cast<Vertex>(timer.range(0) / 3);
  Graph graph{VertexLabels(vertices)};
  std::mt19937 random(1);
  graph.edges.resize(timer.range(0));
  for (Edge& arc : graph.edges) arc = {Vertex(random() % vertices), Vertex(random() % vertices)};
  const Position position = digraph(std::move(graph), std::vector<Vertex>(timer.range(1), 1));
  while (timer.KeepRunning()) {
    Context context;
    benchmark::DoNotOptimize(decide(context, position, {.moves = 1}).result);
  }
}

BENCHMARK(hand_written<TakeSquare>)->Unit(benchmark::kMillisecond);
BENCHMARK(ruleset<Indexed<TakeSquare>>)->Unit(benchmark::kMillisecond);
BENCHMARK(ruleset<TakeSquare>)->Unit(benchmark::kMillisecond);
BENCHMARK(hand_written<SplitUnequally>)->Unit(benchmark::kMillisecond);
BENCHMARK(ruleset<Indexed<SplitUnequally>>)->Unit(benchmark::kMillisecond);
BENCHMARK(ruleset<SplitUnequally>)->Unit(benchmark::kMillisecond);
BENCHMARK(random_digraph)
    ->ArgsProduct({{1'000'000, 10'000'000}, {1, 2}})
    ->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace grundy

BENCHMARK_MAIN();
