#include <utility>

#include <grundy/solve/memo.hpp>
#include <grundy/solve/sum_search.hpp>

namespace grundy {

Verdict decide_by_search(Context& context, const Position& position, const Query& query) {
  using Turn = std::pair<Position, Player>;
  const bool impartial = position.kind() == Kind::impartial;
  const auto after = [&](const MoveRef& move, Player mover) {
    return Turn(move.to().reduced(), impartial ? mover : opponent(mover));
  };
  const auto mover_wins = [&](const Turn& turn, const auto& wins) {
    bool can_move = false;
    bool can_win = false;
    turn.first.moves(context, turn.second, [&](const MoveRef& move) {
      can_move = true;
      if (!wins(after(move, turn.second))) can_win = true;
    });
    return can_move ? can_win : query.play == Play::misere;
  };

  Memo<Turn, bool> memo;
  Budget budget(context.limits(), Effort::full);
  const auto winning_moves = [&](MoveVisitor visit) {
    position.moves(context, query.mover, [&](const MoveRef& move) {
      if (!memo.solve(after(move, query.mover), budget, mover_wins)) visit(move);
    });
  };
  return {win_if(memo.solve({position.reduced(), query.mover}, budget, mover_wins)),
          "search of the whole sum", take_moves(context, query.moves, winning_moves)};
}

}  // namespace grundy
