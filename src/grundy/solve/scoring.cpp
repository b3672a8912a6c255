#include <grundy/base/error.hpp>
#include <grundy/solve/part.hpp>
#include <grundy/solve/scoring.hpp>

namespace grundy {

Verdict decide_by_score(Context& context, const Position& position, const Query& query,
                        const BestPlay* best) {
  if (query.play == Play::misere) throw InputError("a scoring game has no misère form");
  const Part& part = *position.parts()[0];
  if (!best && query.moves == 0) return {part.compare_score(context, 0), "comparison of the score"};
  if (!best) {
    const BestPlay found = part.best_play(context);
    return decide_by_score(context, position, query, &found);
  }

  const auto result = static_cast<Result>(best->score.sign());
  const auto moves_that_keep_the_result = [&](MoveVisitor visit) {
    if (result == Result::loss) return;
    if (query.moves == 1) return best->replay(visit);
    part.moves(context, query.mover, [&](const MoveRef& move) {
      context.limits().check();
      if (move.to().parts()[0]->compare_score(context, move.points) == -result) visit(move);
    });
  };
  return {result, best->method, take_moves(context, query.moves, moves_that_keep_the_result)};
}

}  // namespace grundy
