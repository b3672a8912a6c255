#include <gtest/gtest.h>

#include <grundy/solve/search/graph_minimax.hpp>

#include "support/random.hpp"

namespace grundy::testing {
namespace {

// Each state has moves to later ones, with points of both signs.
struct RandomScoringGraph final : MoveGraph {
  std::vector<MoveList> moves;

  RandomScoringGraph(Random& random, int states, int reach, std::int64_t scale) : moves(states) {
    for (int state = 0; state + 1 < states; ++state) {
      for (int count = random.between(state == 0 ? 1 : 0, 4); count > 0; --count) {
        moves[state].entries.push_back(
            random.between(state + 1, std::min(states - 1, state + reach)));
        moves[state].points.push_back(random.between(-9, 9) * scale);
      }
    }
  }

  std::optional<Result> expand(StateNumber state, Player /*player*/,
                               MoveList& list) const override {
    list.entries.insert(list.entries.end(), moves[state].entries.begin(),
                        moves[state].entries.end());
    list.points.insert(list.points.end(), moves[state].points.begin(), moves[state].points.end());
    return std::nullopt;
  }

  std::size_t size() const override { return moves.size(); }
};

TEST(GraphMinimax, AgreesWithSolvingEveryState) {
  Random random(1);
  for (int round = 0; round < 150; ++round) {
    const RandomScoringGraph graph(random, random.between(2, 200), 20,
                                   round % 2 == 0 ? 1 : std::int64_t{1} << 59);
    Context context({.threads = 2});
    GraphScoreSolver plain(graph, context);
    const auto line = minimax_line(context, graph, 0);
    ASSERT_TRUE(line.score == plain.score(0));
    StateNumber at = 0;
    for (const auto& step : line.moves) {
      ASSERT_TRUE(step.points - *plain.score(step.to) == plain.score(std::exchange(at, step.to)));
    }
    EXPECT_TRUE(graph.moves[at].entries.empty());
  }
}

}  // namespace
}  // namespace grundy::testing
