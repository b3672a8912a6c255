// The last resort: a search of the whole sum, which assumes nothing about its parts.
#pragma once

#include <grundy/solve/query.hpp>

namespace grundy {

Verdict decide_by_search(Context& context, const Position& position, const Query& query);

}  // namespace grundy
