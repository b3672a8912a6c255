#include <utility>

#include <grundy/solve/questions.hpp>
#include <grundy/solve/scoring.hpp>
#include <grundy/solve/solution.hpp>

namespace grundy {

Solution solve(Context& context, const Position& position, const Request& request) {
  std::vector<std::optional<Player>> starters = {request.first};
  if (!request.first && position.kind() == Kind::partizan) starters = {Player::left, Player::right};

  Solution solution;
  if (position.kind() == Kind::scoring) solution.best_play = best_play(context, position);
  for (const auto& starter : starters) {
    const Query query{starter.value_or(Player::left), request.play, request.moves};
    Verdict verdict = solution.best_play
                          ? decide_by_score(context, position, query, &*solution.best_play)
                          : decide(context, position, query);
    if (solution.method.empty()) solution.method = std::move(verdict.method);
    if (verdict.value) solution.value = std::move(verdict.value);
    const auto player = position.kind() == Kind::partizan ? starter : std::nullopt;
    solution.starts.push_back({player, verdict.result, std::move(verdict.moves), verdict.distance});
  }
  solution.outcome =
      to_string(Outcome{solution.starts.front().result, solution.starts.back().result});
  if (!solution.value && !solution.best_play && request.play == Play::normal) {
    solution.value = cheap_value_text(context, position);
  }
  return solution;
}

}  // namespace grundy
