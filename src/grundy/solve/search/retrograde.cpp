#include <algorithm>
#include <numeric>

#include <grundy/solve/search/retrograde.hpp>

namespace grundy {
namespace {

struct Settled {
  Vertex vertex;
  Fate fate;
};

// Settles all that follows from the vertices in `queue`, and appends it, nearest first. A vertex
// is won once one option is lost, and lost once all are won. open[v] counts the options of v that
// are not known to be won, and is 0 where v is settled or takes no part.
void propagate(const Adjacency& predecessors, std::vector<std::uint32_t>& open,
               std::vector<Settled>& queue, Limits& limits) {
  constexpr std::size_t lookahead = 8;
  Ticker ticker(limits, "arcs");
  for (std::size_t next = 0; next < queue.size(); ++next) {
    if (next + lookahead < queue.size()) {
      __builtin_prefetch(predecessors[queue[next + lookahead].vertex].data());
    }
    const Settled settled = queue[next];
    const std::span<const Vertex> sources = predecessors[settled.vertex];
    for (const Vertex source : sources) {
      if (open[source] == 0) continue;
      open[source] = settled.fate.result == Result::loss ? 0 : open[source] - 1;
      if (open[source] == 0)
        queue.push_back({source, {-settled.fate.result, settled.fate.distance + 1}});
    }
    ticker.tick(1 + sources.size());
  }
}

}  // namespace

std::vector<Fate> retrograde(const ReversedGraph& graph, FunctionRef<Result(Vertex)> ending,
                             Limits& limits) {
  std::vector<std::uint32_t> open = graph.move_counts;
  limits.reserve(open.size() * (sizeof(Settled) + sizeof(Fate)));
  std::vector<Settled> queue;
  queue.reserve(open.size());
  for (Vertex v = 0; v < open.size(); ++v) {
    if (open[v] == 0 && ending(v) != Result::draw) queue.push_back({v, {ending(v), 0}});
  }
  propagate(graph.predecessors, open, queue, limits);
  std::vector<Fate> fates(open.size());
  for (const Settled& settled : queue) fates[settled.vertex] = settled.fate;
  return fates;
}

std::vector<bool> reaches_cycle(const ReversedGraph& graph, Limits& limits) {
  std::vector<std::uint32_t> open = graph.move_counts;
  std::vector<Vertex> finite;
  for (Vertex v = 0; v < open.size(); ++v) {
    if (open[v] == 0) finite.push_back(v);
  }
  Ticker ticker(limits);
  for (std::size_t next = 0; next < finite.size(); ++next) {
    for (const Vertex source : graph.predecessors[finite[next]]) {
      if (--open[source] == 0) finite.push_back(source);
      ticker.tick();
    }
  }
  return {open.begin(), open.end()};
}

// With the vertices of smaller values taken away, those of the next value are the lost ones. A
// vertex that is then drawn has no option of that value, and so can have no finite value: it still
// takes part, but can never be lost.
GeneralisedValues::GeneralisedValues(const ReversedGraph& graph, Limits& limits)
    : values_(graph.move_counts.size(), undecided), delays_(values_.size()) {
  limits.reserve(values_.size() * (sizeof(Settled) + 3 * sizeof(Vertex)));
  std::vector<std::uint32_t> options_left = graph.move_counts;
  std::vector<std::uint32_t> open(values_.size());
  std::vector<Vertex> remaining(values_.size());
  std::iota(remaining.begin(), remaining.end(), 0);
  std::vector<Settled> queue;
  for (std::uint32_t value = 0; value == 0 || !queue.empty(); ++value) {
    queue.clear();
    for (const Vertex v : remaining) {
      open[v] = values_[v] == infinite ? UINT32_MAX : options_left[v];
      if (open[v] == 0) queue.push_back({v, {Result::loss, 0}});
    }
    propagate(graph.predecessors, open, queue, limits);
    for (const auto& [v, fate] : queue) {
      if (fate.result != Result::loss) continue;
      values_[v] = value;
      delays_[v] = fate.distance;
      for (const Vertex source : graph.predecessors[v]) --options_left[source];
    }
    for (const Vertex v : remaining) {
      if (open[v] != 0) values_[v] = infinite;
    }
    std::erase_if(remaining, [&](Vertex v) { return values_[v] == value; });
    limits.check();
  }
}

ExtendedValue GeneralisedValues::at(Vertex vertex, std::span<const Vertex> options) const {
  if (values_[vertex] != infinite) return {.value = values_[vertex], .delay = delays_[vertex]};
  ExtendedValue value{.type = ExtendedValue::Type::infinite};
  for (const Vertex option : options) {
    if (values_[option] != infinite) value.exits.push_back(values_[option]);
  }
  return value;
}

}  // namespace grundy
