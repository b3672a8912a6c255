// Scores and best lines by minimax, for a scoring ruleset that offers a game tree.
#pragma once

#include <cstdint>
#include <vector>

#include <grundy/solve/minimax.hpp>
#include <grundy/solve/ruleset.hpp>

namespace grundy {

// Hook: a GameTree in `tree`, and the node of each state.
template <class R>
concept HasGameTree = ScoringRuleset<R> && requires(const R rules, const StateOf<R> state) {
  rules.tree.bounds(rules.node(state));
};

template <HasGameTree R>
class TreeSolver {
 public:
  using State = StateOf<R>;
  using Move = MoveOf<R>;

  // The rules and the context must outlive the solver.
  TreeSolver(const R& rules, Context& context)
      : rules_(rules), minimax_(rules.tree, context.limits()) {}

  Score score(const State& state) { return minimax_.score(rules_.node(state)); }

  Result compare_score(const State& state, Score mark) {
    const auto node = rules_.node(state);
    const auto reaches = [&](Score threshold) {
      const auto [lower, upper] = rules_.tree.bounds(node);
      return threshold <= lower ||
             (threshold <= upper && minimax_.reaches(node, static_cast<Points>(threshold)));
    };
    return reaches(mark + 1) ? Result::win : reaches(mark) ? Result::draw : Result::loss;
  }

  Line<Move> best_line(State state) {
    Line<Move> line{score(state), {}};
    for (Score now = line.score; const auto step = best_step(state, now);) {
      line.moves.push_back(step->move);
      now = step->score;
      state = step->to;
    }
    return line;
  }

 private:
  using Points = typename decltype(R::tree)::Points;

  struct Step {
    Move move;
    State to;
    Points score;  // that `to` has if the move is best, and exceeds otherwise
  };

  // The table usually holds the proof for one move, and to refute the others can take longer than
  // the whole search did. So all moves are tried in turn, with ever more nodes.
  std::optional<Step> best_step(const State& state, Score score) {
    std::vector<Step> steps;
    rules_.moves(state, [&](const Move& move) {
      for_each_successor(rules_, state, move, [&](const State& next) {
        steps.push_back({move, next, static_cast<Points>(rules_.points(state, move) - score)});
      });
    });
    for (std::uint64_t nodes = 0; !steps.empty(); nodes = 4 * nodes + 256) {
      for (const Step& step : steps) {
        if (!minimax_.reaches_within(rules_.node(step.to), step.score + 1, nodes).value_or(true))
          return step;
      }
    }
    return std::nullopt;
  }

  const R& rules_;
  Minimax<std::remove_const_t<decltype(R::tree)>> minimax_;
};

}  // namespace grundy
