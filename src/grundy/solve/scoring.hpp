// Who wins a scoring game: the mover, if his score is above 0.
#pragma once

#include <grundy/solve/query.hpp>

namespace grundy {

// The verdict's moves are those that reach the best score, even where that score loses.
Verdict decide_by_score(Context& context, const Position& position, const BestPlay& best,
                        const Query& query);

}  // namespace grundy
