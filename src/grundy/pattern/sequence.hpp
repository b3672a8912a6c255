// The law of an increasing sequence of places, such as the P-positions.
#pragma once

#include <optional>
#include <span>

#include <grundy/pattern/term.hpp>

namespace grundy::pattern {

// Two formulas in variable 0.
struct SequenceLaw {
  Term count;    // how many terms are at most it
  Term is_term;  // whether it is one
};

// A quadratic polynomial or a linear recurrence that gives `terms`, and no other up to `last`.
std::optional<SequenceLaw> fit_sequence(std::span<const Number> terms, Number last);

}  // namespace grundy::pattern
