// In the terms of nimber_tower.hpp: X is the largest Fermat power that is at most a or b, and h is
// X / 2. Recursion halves the number of bits.
#include <algorithm>
#include <bit>

#include <grundy/algebra/nimber_factors.hpp>
#include <grundy/algebra/nimber_integer.hpp>

namespace grundy {
namespace {

using Factors = std::pair<Integer, Integer>;

Integer power_of_two(std::size_t exponent) {
  Integer power = 0;
  return bit_set(power, exponent);
}

// A root of u^2 + u = c. That map is linear, and takes 2^(k+1) to a number with top bit k.
Integer quadratic_root(Integer c) {
  Integer u = 0;
  while (c != 0) {
    const Integer bit = power_of_two(msb(c) + 1);
    u ^= bit;
    c ^= nim_mul(bit, bit) ^ bit;
  }
  return u;
}

// (x X + x0) y = x y X + x0 y, and x0 is free.
Factors for_high_and_low(const Integer& a, const Integer& b, const Integer& high,
                         const Integer& low, std::size_t bits) {
  const auto [x, y] = lowering_factors(a, b, high);
  return {x << bits | nim_div(low, y), y};
}

// x (X + u) * y (X + v) = x y ((1 + u + v) X + u v + h), and u and v are free.
Factors for_two_highs(const Integer& a, const Integer& b, const Integer& high, const Integer& low,
                      std::size_t bits) {
  const Integer h = power_of_two(bits - 1);
  Integer product = high, u, v;
  if (high != 0) {
    u = v = nim_sqrt(nim_div(low, high) ^ h);
  } else {
    const auto [first, second] = lowering_factors(nim_mul(a, b), h, low);
    product = first;
    u = quadratic_root(second ^ h);
    v = u ^ 1;
  }
  const auto [x, y] = lowering_factors(a, b, product);
  return {x << bits | nim_mul(x, u), y << bits | nim_mul(y, v)};
}

}  // namespace

// The product is the sum of four products of halves, and `change` lowers one of them.
Factors lowering_factors(const Integer& a, const Integer& b, const Integer& change) {
  if (a == 1) return {1, change};
  if (b == 1) return {change, 1};
  const std::size_t bits = std::bit_floor(msb(std::max(a, b)));
  const Integer below = power_of_two(bits) - 1;
  const Integer a_high = a >> bits, a_low = a & below, b_high = b >> bits, b_low = b & below;
  const Integer high = change >> bits, low = change & below;
  if (lowers(change, nim_mul(a_low, b_low))) return lowering_factors(a_low, b_low, change);
  if (lowers(high, nim_mul(a_high, b_low))) return for_high_and_low(a_high, b_low, high, low, bits);
  if (lowers(high, nim_mul(a_low, b_high))) {
    const auto [y, x] = for_high_and_low(b_high, a_low, high, low, bits);
    return {x, y};
  }
  return for_two_highs(a_high, b_high, high, low, bits);
}

}  // namespace grundy
