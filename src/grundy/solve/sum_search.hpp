// The last resort: a search of the whole sum, which assumes nothing about its parts. It serves
// misère play, rules that end the game with a result, and states that cycle.
#pragma once

#include <cstdint>
#include <optional>

#include <grundy/solve/query.hpp>

namespace grundy {

Verdict decide_by_search(Context& context, const Position& position, const Query& query);

// The moves until the end if the winner hurries and the loser stalls; nothing in a draw.
std::optional<std::uint64_t> searched_distance(Context& context, const Position& position,
                                               const Query& query);

}  // namespace grundy
