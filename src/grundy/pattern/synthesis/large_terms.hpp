// Terms too large to keep in a bank: an operation on two that are kept, tried a lane at a time.
#pragma once

#include <grundy/pattern/synthesis/cases.hpp>

namespace grundy::pattern {

// A cheap term that gives the bank's whole sample and costs less than `bound`.
Costed find_large_term(const Bank& bank, int bound, Search& search);

}  // namespace grundy::pattern
