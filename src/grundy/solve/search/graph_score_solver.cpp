#include <grundy/solve/search/graph_score_solver.hpp>

namespace grundy {

std::optional<Score> GraphScoreSolver::score(StateNumber state, Effort effort) {
  Budget budget(limits_, effort);
  const bool ends = order_.run(state, budget, [&](StateNumber solved, const Options& options) {
    if (best_.size() <= solved) {
      scores_.resize(graph_.size() + graph_.size() / 8);
      best_.resize(scores_.size(), sum_mark);
    }
    for (std::size_t i = 0; i < options.left.size(); ++i) {
      const Score score = options.points[i] - scores_[options.left[i]];
      if (i > 0 && score <= scores_[solved]) continue;
      scores_[solved] = score;
      best_[solved] = options.left[i];
    }
  });
  return ends ? std::optional(scores_[state]) : std::nullopt;
}

std::optional<GraphScoreSolver::Step> GraphScoreSolver::best_step(StateNumber state) const {
  const StateNumber to = best_[state];
  if (to == sum_mark) return std::nullopt;
  return Step{to, static_cast<std::int64_t>(scores_[state] + scores_[to])};
}

}  // namespace grundy
