// The verdict on a position whose options all have known fates.
#pragma once

#include <string>

#include <grundy/solve/query.hpp>
#include <grundy/solve/search/retrograde.hpp>

namespace grundy {

// `generate` visits each move with the fate of the position that it leaves. The quickest win comes
// first, so that a player who always takes the first move never goes round a cycle.
Verdict verdict_from_fates(Context& context, const Query& query, Fate fate, std::string method,
                           FunctionRef<void(FunctionRef<void(const MoveRef&, Fate)>)> generate);

}  // namespace grundy
