// Sums of impartial games in normal play, where a part may cycle or may end the whole game.
#pragma once

#include <optional>

#include <grundy/solve/query.hpp>

namespace grundy {

// Nothing if some part's extended value does not say enough.
std::optional<Verdict> decide_by_extended_values(Context& context, const Position& position,
                                                 const Query& query);

}  // namespace grundy
