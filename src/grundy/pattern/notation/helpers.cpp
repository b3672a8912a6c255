#include <algorithm>
#include <array>

#include <grundy/pattern/arithmetic.hpp>
#include <grundy/pattern/notation/helpers.hpp>

namespace grundy::pattern {
namespace {

struct Helper {
  Op op;
  std::string_view cpp;
  std::string_view python;  // empty where the language has it
};

constexpr Helper factorisation = {
    Op::least_factor, R"(// Each prime factor of n with its exponent, in increasing order.
inline std::vector<std::pair<long long, int>> factorise(long long n) {
  std::vector<std::pair<long long, int>> factors;
  for (long long p = 2; p * p <= n; p += p == 2 ? 1 : 2) {
    int exponent = 0;
    for (; n % p == 0; n /= p) ++exponent;
    if (exponent > 0) factors.push_back({p, exponent});
  }
  if (n > 1) factors.push_back({n, 1});
  return factors;
})",
    R"(def factorise(n):
    """Each prime factor of n with its exponent, in increasing order."""
    factors = []
    p = 2
    while p * p <= n:
        exponent = 0
        while n % p == 0:
            n //= p
            exponent += 1
        if exponent:
            factors.append((p, exponent))
        p += 1 if p == 2 else 2
    return factors + [(n, 1)] * (n > 1))"};

constexpr std::array<Helper, 23> helpers = {{
    {Op::divide, "inline Int floor_divide(Int a, Int b) { return a / b - (a % b < 0); }", ""},
    {Op::modulo, "inline Int floor_modulo(Int a, Int b) { return (a % b + b) % b; }", ""},
    {Op::min, "inline Int min(Int a, Int b) { return a < b ? a : b; }", ""},
    {Op::max, "inline Int max(Int a, Int b) { return a < b ? b : a; }", ""},
    {Op::distance, "inline Int absolute(Int n) { return n < 0 ? -n : n; }", ""},
    {Op::gcd, "inline Int gcd(Int a, Int b) { return b == 0 ? a : gcd(b, a % b); }",
     "from math import gcd"},
    {Op::trailing_zeros,
     "inline Int trailing_zeros(Int n) { return n == 0 || n % 2 != 0 ? 0 : 1 + trailing_zeros(n / "
     "2); }",
     "def trailing_zeros(n):\n    return (n & -n).bit_length() - 1"},
    {Op::popcount, "inline Int popcount(Int n) { return n == 0 ? 0 : n % 2 + popcount(n / 2); }",
     "def popcount(n):\n    return bin(n).count(\"1\")"},
    {Op::bit_length, "inline Int bit_length(Int n) { return n == 0 ? 0 : 1 + bit_length(n / 2); }",
     "def bit_length(n):\n    return n.bit_length()"},
    {Op::low_bit, "inline Int lowest_bit(Int n) { return n & -n; }",
     "def lowest_bit(n):\n    return n & -n"},
    {Op::high_bit, "inline Int highest_bit(Int n) { return n < 2 ? n : 2 * highest_bit(n / 2); }",
     "def highest_bit(n):\n    return 1 << n.bit_length() >> 1"},
    {Op::odd_part, "inline Int odd_part(Int n) { return n / (n & -n); }",
     "def odd_part(n):\n    return n // (n & -n)"},
    {Op::isqrt, R"(inline Int isqrt(Int n) {
  if (n < 2) return n;
  const Int root = 2 * isqrt(n / 4) + 1;
  return root * root <= n ? root : root - 1;
})",
     "from math import isqrt"},
    {Op::least_factor,
     "inline Int least_prime_factor(Int n) { return factorise(n).front().first; }",
     "def least_prime_factor(n):\n    return factorise(n)[0][0]"},
    {Op::greatest_factor,
     "inline Int greatest_prime_factor(Int n) { return factorise(n).back().first; }",
     "def greatest_prime_factor(n):\n    return factorise(n)[-1][0]"},
    {Op::prime_count, R"(// Sieves counts instead of numbers, in about n^(3/4) steps.
inline Int primes_up_to(long long n) {
  if (n < 2) return 0;
  long long root = 1;
  while ((root + 1) * (root + 1) <= n) ++root;
  // How many survive up to i, and up to n / i.
  std::vector<long long> low(root + 1), high(root + 1);
  for (long long i = 1; i <= root; ++i) low[i] = i - 1, high[i] = n / i - 1;
  for (long long p = 2; p <= root; ++p) {
    if (low[p] == low[p - 1]) continue;
    const long long before = low[p - 1], rest = n / p, last = std::min(root, rest / p);
    for (long long i = 1; i <= last; ++i) {
      high[i] -= (i * p <= root ? high[i * p] : low[rest / i]) - before;
    }
    for (long long i = root; i >= p * p; --i) low[i] -= low[i / p] - before;
  }
  return high[1];
})",
     R"(def primes_up_to(n):
    """Sieves counts instead of numbers by the primes up to n^(1/4); the rest are summed."""
    from itertools import accumulate
    from math import isqrt

    if n < 2:
        return 0
    root = isqrt(n)
    sieve = bytearray([1]) * ((root + 1) // 2)  # the odd numbers, with 1 standing for 2
    low = list(accumulate(sieve))  # survivors up to x, at (x - 1) // 2
    rough = list(range(1, root + 1, 2))  # with no prime factor sieved so far
    high = {i: (n // i + 1) // 2 for i in rough}  # survivors up to n // i
    for p in range(3, isqrt(root) + 1, 2):
        if not sieve[p // 2]:
            continue
        before, rest, cut = low[p // 2] - 1, n // p, root // p
        rough = [i for i in rough if i % p]
        high = {
            i: high[i] + before - (high[i * p] if i <= cut else low[(rest // i - 1) // 2])
            for i in rough
        }
        sieve[p * p // 2 :: p] = bytes(len(sieve[p * p // 2 :: p]))
        low = list(accumulate(sieve))
    total = high[1]
    for place, p in enumerate(rough[1:], 1):
        # Strike out p * m for each survivor m >= p; this strikes each p * r * s too often.
        before, rest = low[p // 2] - 1, n // p
        total += before - high[p]
        for r in rough[place + 1 : place + max(0, low[(rest // p - 1) // 2] - before)]:
            total += low[(rest // r - 1) // 2] - before
    return total)"},
    {Op::factor_count, R"(inline Int prime_factor_count(Int n) {
  Int count = 0;
  for (const auto& factor : factorise(n)) count += factor.second;
  return count;
})",
     "def prime_factor_count(n):\n    return sum(exponent for _, exponent in factorise(n))"},
    {Op::distinct_factor_count,
     "inline Int distinct_prime_count(Int n) { return factorise(n).size(); }",
     "def distinct_prime_count(n):\n    return len(factorise(n))"},
    {Op::divisor_count, R"(inline Int divisor_count(Int n) {
  Int count = 1;
  for (const auto& factor : factorise(n)) count *= factor.second + 1;
  return count;
})",
     R"(def divisor_count(n):
    count = 1
    for _, exponent in factorise(n):
        count *= exponent + 1
    return count)"},
    {Op::exponent_xor, R"(inline Int xor_of_exponents(Int n) {
  Int total = 0;
  for (const auto& factor : factorise(n)) total ^= factor.second;
  return total;
})",
     R"(def xor_of_exponents(n):
    total = 0
    for _, exponent in factorise(n):
        total ^= exponent
    return total)"},
    {Op::among, R"(inline bool among(Int n, std::initializer_list<Int> list) {
  return std::find(list.begin(), list.end(), n) != list.end();
})",
     ""},
    {Op::nth_smallest, R"(inline Int nth_smallest(int place, std::vector<Int> list) {
  std::sort(list.begin(), list.end());
  return list[place];
})",
     ""},
    {Op::times_root,
     R"(// floor(x * sqrt(d)), a bit of x at a time. The squares may wrap around, but their difference is
// small and so comes out exact.
inline Int times_root(Int x, int d) {
  if (x <= 0) return x == 0 ? 0 : -times_root(-x, d) - 1;
  typedef unsigned __int128 Unsigned;
  Unsigned root = 2 * times_root(x / 2, d);
  while (Int((root + 1) * (root + 1) - Unsigned(x) * x * d) <= 0) ++root;
  return root;
})",
     R"(def times_root(x, d):
    """floor(x * sqrt(d)), where d is not a square."""
    from math import isqrt

    return isqrt(d * x * x) if x >= 0 else -isqrt(d * x * x) - 1)"},
}};

}  // namespace

std::vector<std::string> helper_sources(const std::set<Op>& called, Language language) {
  std::vector<std::string> sources;
  const auto add = [&](const Helper& helper) {
    const std::string_view source = language == Language::cpp ? helper.cpp : helper.python;
    if (!source.empty()) sources.emplace_back(source);
  };
  if (std::ranges::any_of(called, [](Op op) { return factorises(op) && op != Op::prime_count; })) {
    add(factorisation);
  }
  for (const Helper& helper : helpers) {
    if (called.contains(helper.op)) add(helper);
  }
  std::stable_partition(sources.begin(), sources.end(),
                        [](const std::string& s) { return s.starts_with("from "); });
  return sources;
}

}  // namespace grundy::pattern
