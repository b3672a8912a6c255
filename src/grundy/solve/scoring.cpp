#include <grundy/base/error.hpp>
#include <grundy/solve/questions.hpp>
#include <grundy/solve/scoring.hpp>

namespace grundy {

Verdict decide_by_score(Context& context, const Position& position, const BestPlay& best,
                        const Query& query) {
  if (query.play == Play::misere) throw InputError("a scoring game has no misère form");
  const auto best_moves = [&](MoveVisitor visit) {
    if (query.moves == 1) return best.replay(visit);
    position.moves(context, query.mover, [&](const MoveRef& move) {
      context.limits().check();
      if (move.points - score(context, move.to()) == best.score) visit(move);
    });
  };
  return {static_cast<Result>(best.score.sign()), best.method,
          take_moves(context, query.moves, best_moves)};
}

}  // namespace grundy
