// Sums of any short games in normal play, by the canonical forms of their parts.
#pragma once

#include <grundy/algebra/dyadic.hpp>
#include <grundy/algebra/game.hpp>
#include <grundy/solve/budget.hpp>
#include <grundy/solve/query.hpp>

namespace grundy {

// The canonical form, as a handle into algebra_of(context). Throws InputError if there is none, and
// TooLarge if it takes more than `effort`.
Game value(Context& context, const Position& position, Effort effort = Effort::full);

// Neither adds up the independent parts where their own thermographs settle the answer.
Dyadic mean(Context& context, const Position& position);
Dyadic temperature(Context& context, const Position& position);

Verdict decide_by_values(Context& context, const Position& position, const Query& query);

}  // namespace grundy
