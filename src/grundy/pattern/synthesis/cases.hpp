// A formula in a few cases, each a term of a bank under a condition on others.
#pragma once

#include <grundy/pattern/synthesis/bank.hpp>

namespace grundy::pattern {

struct Costed {
  Term term;  // null if there is none
  int cost = 0;
};

// What a term or a comparison of that size costs in a formula. Large ones cost extra, since a few
// plain cases read better than one clever expression.
constexpr int price(int size) { return size + std::max(0, size - 4); }

// A cheap formula that gives the bank's whole sample and costs less than `bound`.
Costed find_cases(const Bank& bank, bool is_numeric, int bound);

}  // namespace grundy::pattern
