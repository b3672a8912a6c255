// When agreement with a table is too much to be chance.
#pragma once

#include <cstddef>
#include <span>

#include <grundy/pattern/table.hpp>
#include <grundy/pattern/term.hpp>

namespace grundy::pattern {

// Whether the events at the cells with these increasing numbers appear to have ended: the table
// goes on without one for much longer, as a ratio, than it did between the last few. More is
// asked against a constant background, where nothing else in the table supports the claim.
bool have_ended(std::span<const std::size_t> events, const Table& table, bool constant_background);

// Whether `term`, which gives all of `table`, is far shorter than the table. `further_bits` is
// what it has predicted outside the table.
bool is_convincing(const Term& term, const Table& table, double further_bits);

}  // namespace grundy::pattern
