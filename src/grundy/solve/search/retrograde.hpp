// Solves a finite game graph backwards from its ends, cycles and all.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include <grundy/algebra/player.hpp>
#include <grundy/base/adjacency.hpp>
#include <grundy/base/function_ref.hpp>
#include <grundy/base/limits.hpp>
#include <grundy/solve/extended_value.hpp>

namespace grundy {

// A graph as the analysis reads it.
struct ReversedGraph {
  Adjacency predecessors;
  std::vector<std::uint32_t> move_counts;

  // From for_each_arc(add), which is run twice and must call add(from, to) for each arc.
  template <class ForEachArc>
  ReversedGraph(std::size_t vertices, ForEachArc for_each_arc) : move_counts(vertices) {
    bool is_counting = true;
    predecessors.assign(vertices, [&](const auto& add) {
      for_each_arc([&](Vertex from, Vertex to) {
        if (is_counting) ++move_counts[from];
        add(to, from);
      });
      is_counting = false;
    });
  }
};

struct Fate {
  Result result = Result::draw;
  // The moves until the end, if the winner hurries and the loser stalls; 0 in a draw.
  std::uint32_t distance = 0;
};

// The fate of every vertex, in linear time. ending(v) is the result at a vertex with no moves.
std::vector<Fate> retrograde(const ReversedGraph& graph, FunctionRef<Result(Vertex)> ending,
                             Limits& limits);

// Whether each vertex can reach a cycle.
std::vector<bool> reaches_cycle(const ReversedGraph& graph, Limits& limits);

// The generalised nim values of Smith and of Fraenkel and Perl, by one pass of retrograde analysis
// for each finite value.
class GeneralisedValues {
 public:
  GeneralisedValues(const ReversedGraph& graph, Limits& limits);

  ExtendedValue at(Vertex vertex, std::span<const Vertex> options) const;

 private:
  static constexpr std::uint32_t undecided = UINT32_MAX;
  static constexpr std::uint32_t infinite = UINT32_MAX - 1;

  std::vector<std::uint32_t> values_;
  std::vector<std::uint32_t> delays_;
};

}  // namespace grundy
