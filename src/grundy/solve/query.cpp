#include <utility>

#include <grundy/solve/query.hpp>

namespace grundy {

Verdict verdict_from_winning_moves(Context& context, const Query& query, std::string method,
                                   FunctionRef<void(MoveVisitor)> generate) {
  if (query.moves == 0) return {win_if(any_move(generate)), std::move(method)};
  std::vector<Move> moves = take_moves(context, query.moves, generate);
  return {win_if(!moves.empty()), std::move(method), std::move(moves)};
}

}  // namespace grundy
