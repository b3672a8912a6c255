// From text to a syntax tree. docs/language.md has the grammar.
#pragma once

#include <cstddef>
#include <string_view>

#include <grundy/language/catalogue.hpp>
#include <grundy/language/expression.hpp>

namespace grundy {

// Parsing and evaluation recurse once for each level of brackets.
inline constexpr std::size_t max_nesting = 1000;

// Parses `source` from offset `start` to its end. Throws SourceError on bad syntax or an unknown
// function. The tree refers to the catalogue.
Expression parse(std::string_view source, const Catalogue& catalogue, Limits& limits,
                 std::size_t start = 0);

}  // namespace grundy
