// Periods of a line of values, for the kinds that build on them.
#pragma once

#include <optional>
#include <vector>

#include <grundy/pattern/table.hpp>
#include <grundy/pattern/term.hpp>

namespace grundy::pattern {

// From `start` on, the value at n is base[n mod period] + saltus[n mod period] * (n div period).
struct Periodicity {
  Number start;
  Number period;
  std::vector<Number> base;
  std::vector<Number> saltus;

  bool has_saltus() const;
  Term at(const Term& n) const;
};

// The least period above `above` that holds on the last third of `line`, and has repeated there.
// Only numeric values can have a saltus.
std::optional<Periodicity> find_periodicity(const Line& line, bool is_numeric, Number above = 0);

// The periodicity that `line` has from `start` on, if it has that period there.
std::optional<Periodicity> periodicity_from(const Line& line, Number start, Number period);

// A periodic formula in `index` for the few values that belong to the terms of a fast-growing
// sequence, or null. The first two may be exceptions.
Term fit_few_values(const Line& line, bool is_numeric, const Term& index);

}  // namespace grundy::pattern
