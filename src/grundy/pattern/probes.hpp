// Points far outside a table at which to test a formula.
#pragma once

#include <vector>

#include <grundy/pattern/table.hpp>

namespace grundy::pattern {

struct Probes {
  std::vector<Point> points;  // nearest first
  std::vector<Number>
      events;  // places among them where a formula in one variable foretells a change
};

// Random points at each doubling of the table's size, and those around each term of any thin
// sequence in `term`, which random points would miss.
Probes choose_probes(const Term& term, const Table& table);

}  // namespace grundy::pattern
