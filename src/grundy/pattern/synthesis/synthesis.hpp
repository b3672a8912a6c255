// Finds an expression for a table by enumeration, guided by counterexamples: a formula is fitted to
// a sample, and the cells that it gets wrong join the sample.
#pragma once

#include <cstdint>
#include <vector>

#include <grundy/pattern/kind.hpp>

namespace grundy::pattern {

enum class Effort : std::uint8_t { quick, moderate, thorough };

// A formula that gives all of `table`, or null. `features` are terms that the caller suspects to
// matter; they cost no more than a variable.
Term synthesise(const Table& table, const std::vector<Term>& features, Effort effort,
                Search& search);

}  // namespace grundy::pattern
