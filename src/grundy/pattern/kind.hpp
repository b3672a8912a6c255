// The interface behind which each kind of formula stands. To add a kind, write its function in
// kinds/, declare it here, and list it in kind.cpp.
#pragma once

#include <limits>
#include <span>
#include <string_view>

#include <grundy/base/limits.hpp>
#include <grundy/pattern/arithmetic.hpp>
#include <grundy/pattern/table.hpp>
#include <grundy/pattern/term.hpp>

namespace grundy::pattern {

// What the kinds share while they work on one question.
struct Search {
  Limits& limits;
  UnaryArithmetic arithmetic = {};
  // A formula of this length is already confirmed, so longer ones need not be sought.
  double bits_to_beat = std::numeric_limits<double>::infinity();

  // `term` if it gives every cell of `table`, else null.
  Term if_it_fits(Term term, const Table& table);

  // `term`, with a case for each cell of `table` that it misses; null unless those are few, and so
  // early that they appear to have ended.
  Term with_exceptions(const Term& term, const Table& table);

  // The same, however many and late they are.
  Term with_all_exceptions(const Term& term, const Table& table);
};

struct Kind {
  std::string_view name;
  // The simplest formula of this kind that gives every cell of the table, or null.
  Term (*fit)(const Table&, Search&);
  // Of two formulas of one length, that with a known shape tells a person more.
  double obscurity = 1;
};

// The quickest first.
std::span<const Kind> kinds();

// Those that enumerate nothing. They are all the kinds that have a shape in one variable.
std::span<const Kind> quick_kinds();

// The simplest formula among the quick kinds, for a table in one variable, or null.
Term fit_one_variable(const Table& table, Search& search);

Term fit_period(const Table& table, Search& search);
Term fit_sparse_set(const Table& table, Search& search);
Term fit_bands(const Table& table, Search& search);
Term fit_beatty(const Table& table, Search& search);
Term fit_digits(const Table& table, Search& search);
Term fit_grid_period(const Table& table, Search& search);
Term fit_slices(const Table& table, Search& search);
Term fit_separable(const Table& table, Search& search);
Term fit_inequality(const Table& table, Search& search);
Term fit_parametric_period(const Table& table, Search& search);
Term fit_xor_sum(const Table& table, Search& search);
Term fit_composition(const Table& table, Search& search);
Term fit_expression(const Table& table, Search& search);

}  // namespace grundy::pattern
