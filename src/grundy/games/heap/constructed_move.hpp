// For games whose theory builds one winning move out of what may be exponentially many.
#pragma once

#include <grundy/solve/budget.hpp>
#include <grundy/solve/ruleset.hpp>

namespace grundy {

// Visits `first`, and then finds the other winning moves by trying every move. Those who want one
// move stop before that.
template <ImpartialRuleset R, class IsLoss, class Visit>
void visit_then_search(Context& context, const R& rules, const StateOf<R>& state,
                       const StateOf<R>& first, IsLoss is_loss, Visit&& visit) {
  visit(first);
  Budget budget(context.limits(), Effort::bounded);
  try {
    rules.moves(state, [&](const StateOf<R>& next) {
      budget.spend(4 * footprint(next));
      if (is_loss(next) && next != first) visit(next);
    });
  } catch (const TooLarge&) {
    throw TooLarge("there are too many moves to list all that win; ask for one");
  }
}

}  // namespace grundy
