// The constructive half of the Tartan theorem: an option of a product, from options of its factors.
#pragma once

#include <utility>

#include <grundy/base/integer.hpp>

namespace grundy {

// Whether adding `change` makes the nimber `a` smaller: the top bit of `change` is set in `a`.
inline bool lowers(const Integer& change, const Integer& a) {
  return change != 0 && bit_test(a, msb(change));
}

// Given that `change` lowers the product of `a` and `b`: an x that lowers `a` and a y that lowers
// `b`, whose product is `change`. The work grows with the number of bits, not with the numbers.
std::pair<Integer, Integer> lowering_factors(const Integer& a, const Integer& b,
                                             const Integer& change);

}  // namespace grundy
