#include <grundy/base/error.hpp>
#include <grundy/solve/part.hpp>
#include <grundy/solve/questions.hpp>

namespace grundy {

std::optional<Verdict> Part::decide(Context& /*context*/, const Query& /*query*/) const {
  return std::nullopt;
}

NimValue Part::nim_value(Context& /*context*/, Effort /*effort*/) const {
  throw InputError("{} is not an impartial game, so it has no nim value", excerpt(expression()));
}

void Part::moves_to_value(Context& context, const Integer& target, MoveVisitor visit) const {
  moves(context, Player::left, [&](const MoveRef& move) {
    context.limits().check();
    if (grundy::nim_value(context, move.to()) == target) visit(move);
  });
}

BestPlay Part::best_play(Context& /*context*/) const {
  throw InputError("{} is not a scoring game, so it has no score", excerpt(expression()));
}

}  // namespace grundy
