#include <grundy/algebra/algebra.hpp>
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

Game Part::value(Context& context, Effort effort) const {
  if (kind() == Kind::impartial)
    return algebra_of(context).nimber(nim_value(context, effort).value);
  throw InputError("{} is not decided by the last move, so it has no value", excerpt(expression()));
}

std::vector<ExtendedValue> Part::extended_values(Context& context) const {
  return {{.value = nim_value(context, Effort::full).value}};
}

BestPlay Part::best_play(Context& /*context*/) const {
  throw InputError("{} is not a scoring game, so it has no score", excerpt(expression()));
}

}  // namespace grundy
