// What each arithmetic operation of a formula means, for machine integers of any width.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include <grundy/pattern/term.hpp>

namespace grundy::pattern {

using Wide = __int128;

template <class T>
constexpr T floor_divide(T a, T b) {
  return a / b - (a % b < 0);  // b is positive
}

template <class T>
constexpr T floor_modulo(T a, T b) {
  const T r = a % b;
  return r < 0 ? r + b : r;  // b is positive
}

// Whether an operation from Op::add to Op::gcd has a value. Overflow is the caller's concern.
template <class T>
constexpr bool is_defined(Op op, T a, T b) {
  if (op == Op::divide || op == Op::modulo) return b > 0;
  if (op == Op::bit_xor || op == Op::bit_and || op == Op::bit_or || op == Op::gcd) {
    return a >= 0 && b >= 0;
  }
  return true;
}

template <class T>
[[gnu::always_inline]] constexpr T calculate(Op op, T a, T b) {
  switch (op) {
    case Op::add:
      return a + b;
    case Op::subtract:
      return a - b;
    case Op::multiply:
      return a * b;
    case Op::divide:
      return floor_divide(a, b);
    case Op::modulo:
      return floor_modulo(a, b);
    case Op::bit_xor:
      return a ^ b;
    case Op::bit_and:
      return a & b;
    case Op::bit_or:
      return a | b;
    case Op::min:
      return std::min(a, b);
    case Op::max:
      return std::max(a, b);
    case Op::distance:
      return a < b ? b - a : a - b;
    default:
      while (b != 0) a = std::exchange(b, a % b);
      return a;
  }
}

// floor(x * sqrt(radicand)), for a radicand that is not a square.
Wide times_root(Wide x, Number radicand);

// The terms of `sequence` up to `bound`, and the next one. Nothing if it fails to increase, or
// grows too slowly for its terms to be listed.
std::optional<std::vector<Wide>> terms_past(const Sequence& sequence, Wide bound);

// The operations from Op::trailing_zeros to Op::exponent_xor, with a sieve that grows on demand.
class UnaryArithmetic {
 public:
  static constexpr Number largest_factorised = Number{1} << 22;

  // Nothing where the operation is undefined, or the argument is too large to factorise.
  std::optional<Number> operator()(Op op, Number x);

 private:
  std::optional<Number> factorise(Op op, Number x);
  void sieve(Number size);

  std::vector<std::int32_t> least_factor_;
  std::vector<std::int32_t> prime_count_;
};

constexpr bool factorises(Op op) { return op >= Op::least_factor && op <= Op::exponent_xor; }

}  // namespace grundy::pattern
