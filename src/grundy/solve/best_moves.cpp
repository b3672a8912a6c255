#include <utility>

#include <grundy/solve/best_moves.hpp>

namespace grundy {

Verdict verdict_from_fates(Context& context, const Query& query, Fate fate, std::string method,
                           FunctionRef<void(FunctionRef<void(const MoveRef&, Fate)>)> generate) {
  const auto good_moves = [&](MoveVisitor visit) {
    if (fate.result == Result::loss) return;
    for (const bool quickest : {true, false}) {
      generate([&](const MoveRef& move, Fate next) {
        if (next.result == -fate.result && (next.distance + 1 == fate.distance) == quickest)
          visit(move);
      });
    }
  };
  Verdict verdict{fate.result, std::move(method), take_moves(context, query.moves, good_moves)};
  if (fate.result != Result::draw) verdict.distance = fate.distance;
  return verdict;
}

}  // namespace grundy
