// Who wins a sum of any short games in normal play.
#pragma once

#include <grundy/solve/query.hpp>

namespace grundy {

// By search, or by canonical forms where those come cheaply or the search does not suit.
Verdict decide_partizan(Context& context, const Position& position, const Query& query);

}  // namespace grundy
