// Comparisons between the terms of a bank.
#pragma once

#include <vector>

#include <grundy/pattern/synthesis/bank.hpp>

namespace grundy::pattern {

struct Condition {
  Mask holds;
  Mask fails;  // where it is undefined, neither
  int cost;
  Op op;
  std::uint32_t left;
  std::uint32_t right;  // a term of the bank, or else a number
  bool right_is_number;

  Term term(const Bank& bank) const;
};

// One condition for each way of splitting the sample, at a cost of at most `cost`, cheapest first.
std::vector<Condition> list_conditions(const Bank& bank, int cost);

}  // namespace grundy::pattern
