#include <algorithm>
#include <utility>

#include <grundy/base/together.hpp>
#include <grundy/solve/budget.hpp>
#include <grundy/solve/proof/scout.hpp>

namespace grundy::proof {
namespace {

// Unwinds a thread to the root. What it has finished is in the table, so it is soon back at work.
struct Abandon {};

constexpr std::uint64_t nodes_alone = 4096;

}  // namespace

Scout::Scout(Team& team, unsigned thread, std::stop_token stop)
    : team_(team), thread_(thread), stop_(std::move(stop)) {}

unsigned Scout::run(Limits& limits, unsigned threads, std::uint64_t& nodes,
                    std::uint64_t most_nodes, FunctionRef<unsigned(Scout&)> answer) {
  const bool is_limited = most_nodes != unlimited_nodes;
  Team team{limits, nodes, is_limited || threads == 1 ? most_nodes : nodes + nodes_alone};
  try {
    Scout scout(team, 0, {});
    const unsigned result = answer(scout);
    nodes += scout.nodes_;
    return result;
  } catch (const Abandon&) {
    if (is_limited) throw TooLarge("the position is too large to search");
  }

  SearchPaths paths(threads);
  team.paths = &paths;
  team.last_node = unlimited_nodes;
  std::atomic<unsigned> result;
  run_together(threads, [&](unsigned thread, const std::stop_token& stop) {
    Scout scout(team, thread, stop);
    while (!stop.stop_requested()) {
      try {
        result = answer(scout);
        return;
      } catch (const Abandon&) {
        scout.path_.clear();
      }
    }
  });
  nodes = team.nodes;
  return result;
}

void Scout::look_around() {
  const std::uint64_t all = team_.nodes.fetch_add(interval, std::memory_order_relaxed);
  team_.limits.report("positions", all);
  if (all > team_.last_node || stop_.stop_requested()) throw Abandon{};
  if (is_alone()) return;
  team_.paths->show(thread_, path_.size(), [&](std::size_t depth) { return path_[depth]->hash_; });
  // Unwinding costs as much as some dozens of nodes, so a node just begun is left to finish.
  const auto is_wasted = [](const Node* node) {
    return node->nodes() >= interval && node->is_settled_();
  };
  if (std::ranges::any_of(path_, is_wasted)) throw Abandon{};
}

}  // namespace grundy::proof
