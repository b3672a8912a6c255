// Misère play, in which the last mover loses.
#pragma once

#include <grundy/solve/query.hpp>

namespace grundy {

// By Bouton's theorem for sums of Nim heaps, and otherwise by search.
Verdict decide_misere(Context& context, const Position& position, const Query& query);

}  // namespace grundy
