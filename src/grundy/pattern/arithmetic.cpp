#include <bit>
#include <cmath>

#include <grundy/pattern/arithmetic.hpp>

namespace grundy::pattern {
namespace {

Number integer_root(Number x) {
  auto root = static_cast<Wide>(std::sqrt(static_cast<double>(x)));
  while (root * root > x) --root;
  while ((root + 1) * (root + 1) <= x) ++root;
  return static_cast<Number>(root);
}

}  // namespace

Wide times_root(Wide x, Number radicand) {
  if (x < 0) return -times_root(-x, radicand) - 1;
  // The squares may wrap around, but their difference is small and so comes out exact.
  using Unsigned = unsigned __int128;
  const Unsigned square = static_cast<Unsigned>(x) * x * radicand;
  const auto exceeds = [&](Unsigned root) { return static_cast<Wide>(root * root - square) > 0; };
  auto root = static_cast<Wide>(std::sqrt(static_cast<long double>(radicand)) * x);
  while (exceeds(root)) --root;
  while (!exceeds(root + 1)) ++root;
  return root;
}

std::optional<std::vector<Wide>> terms_past(const Sequence& sequence, Wide bound) {
  constexpr std::size_t most_terms = 2000;
  std::vector<Wide> terms(sequence.initial.begin(), sequence.initial.end());
  while (terms.back() <= bound) {
    Wide next = sequence.constant;
    for (const auto& tap : sequence.taps) next += tap.factor * terms[terms.size() - tap.lag];
    next /= sequence.divisor;
    if (next <= terms.back() || next < 0 || terms.size() == most_terms) return std::nullopt;
    terms.push_back(next);
  }
  return terms;
}

std::optional<Number> UnaryArithmetic::operator()(Op op, Number x) {
  if (x < 0) return std::nullopt;
  const auto word = static_cast<std::uint64_t>(x);
  switch (op) {
    case Op::popcount:
      return std::popcount(word);
    case Op::bit_length:
      return std::bit_width(word);
    case Op::low_bit:
      return x & -x;
    case Op::high_bit:
      return std::bit_floor(word);
    case Op::isqrt:
      return integer_root(x);
    case Op::trailing_zeros:
    case Op::odd_part:
      if (x == 0) return std::nullopt;
      return op == Op::odd_part ? x >> std::countr_zero(word) : std::countr_zero(word);
    default:
      return factorise(op, x);
  }
}

std::optional<Number> UnaryArithmetic::factorise(Op op, Number x) {
  if (x >= largest_factorised) return std::nullopt;
  if (x >= std::ssize(least_factor_)) sieve(std::min(4 * x + 1024, largest_factorised));
  if (op == Op::prime_count) return prime_count_[x];
  const bool wants_factor = op == Op::least_factor || op == Op::greatest_factor;
  if (x < (wants_factor ? 2 : 1)) return std::nullopt;
  if (op == Op::least_factor) return least_factor_[x];
  Number result = op == Op::divisor_count ? 1 : 0;
  for (auto rest = static_cast<std::int32_t>(x); rest > 1;) {
    const std::int32_t prime = least_factor_[rest];
    int exponent = 0;
    for (; least_factor_[rest] == prime; rest /= prime) ++exponent;
    switch (op) {
      case Op::greatest_factor:
        result = prime;
        break;
      case Op::factor_count:
        result += exponent;
        break;
      case Op::distinct_factor_count:
        ++result;
        break;
      case Op::divisor_count:
        result *= exponent + 1;
        break;
      default:
        result ^= exponent;
    }
  }
  return result;
}

void UnaryArithmetic::sieve(Number size) {
  least_factor_.assign(size, 0);
  prime_count_.assign(size, 0);
  for (std::int32_t n = 2; n < size; ++n) {
    const bool is_prime = least_factor_[n] == 0;
    prime_count_[n] = prime_count_[n - 1] + is_prime;
    if (!is_prime) continue;
    least_factor_[n] = n;
    for (Number multiple = Number{n} * n; multiple < size; multiple += n) {
      if (least_factor_[multiple] == 0) least_factor_[multiple] = n;
    }
  }
}

}  // namespace grundy::pattern
