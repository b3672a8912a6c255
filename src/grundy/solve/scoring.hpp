// Who wins a scoring game: the mover, if his score is above 0.
#pragma once

#include <grundy/solve/query.hpp>

namespace grundy {

// If `best` is given, it is not computed again.
Verdict decide_by_score(Context& context, const Position& position, const Query& query,
                        const BestPlay* best = nullptr);

}  // namespace grundy
