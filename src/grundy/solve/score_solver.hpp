// Scores from the rules alone: the mover takes the move that maximises his points less the score of
// what he leaves. With no move the score is 0.
#pragma once

#include <optional>
#include <utility>

#include <grundy/solve/memo.hpp>
#include <grundy/solve/ruleset.hpp>

namespace grundy {

template <ScoringRuleset R>
class ScoreSolver {
 public:
  using State = StateOf<R>;
  using Move = MoveOf<R>;

  // The rules and the context must outlive the solver.
  ScoreSolver(const R& rules, Context& context) : rules_(rules), context_(context) {}

  Score score(const State& state) {
    Budget budget(context_.limits(), Effort::full);
    return memo_.solve(state, budget, [&](const State& from, const auto& score_of) {
      const auto best = best_move(from, score_of);
      return best ? best->first : Score{0};
    });
  }

  Line<Move> best_line(State state) {
    Line<Move> line{score(state), {}};
    while (const auto best = best_move(state, [&](const State& next) { return score(next); })) {
      line.moves.push_back(best->second);
      for_each_successor(rules_, state, best->second, [&](const State& next) { state = next; });
    }
    return line;
  }

 private:
  template <class ScoreOf>
  std::optional<std::pair<Score, Move>> best_move(const State& state, const ScoreOf& score_of) {
    std::optional<std::pair<Score, Move>> best;
    rules_.moves(state, [&](const Move& move) {
      Score score = rules_.points(state, move);
      for_each_successor(rules_, state, move, [&](const State& next) { score -= score_of(next); });
      if (!best || score > best->first) best.emplace(score, move);
    });
    return best;
  }

  const R& rules_;
  Context& context_;
  Memo<State, Score> memo_;
};

}  // namespace grundy
