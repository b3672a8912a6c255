// The source text of the functions that emitted formulas call.
#pragma once

#include <set>
#include <string>
#include <vector>

#include <grundy/pattern/formula.hpp>

namespace grundy::pattern {

// The definitions that calls of these operations need, each after those that it uses.
std::vector<std::string> helper_sources(const std::set<Op>& called, Language language);

}  // namespace grundy::pattern
