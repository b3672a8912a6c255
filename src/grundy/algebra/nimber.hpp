// The field of the nimbers below 2^64. Their sum is XOR.
#pragma once

#include <cstdint>
#include <optional>
#include <type_traits>

#include <grundy/algebra/nimber_tower.hpp>
#include <grundy/base/cpu.hpp>

namespace grundy {

// At run time, on the path of `isa`. The inverse of 0 throws InputError.
std::uint64_t nim_mul(std::uint64_t a, std::uint64_t b, Isa isa);
std::uint64_t nim_inv(std::uint64_t a, Isa isa);
std::uint64_t nim_pow(std::uint64_t a, std::uint64_t exponent, Isa isa);
std::uint64_t nim_sqrt(std::uint64_t a, Isa isa);

constexpr std::uint64_t nim_add(std::uint64_t a, std::uint64_t b) { return a ^ b; }

constexpr std::uint64_t nim_mul(std::uint64_t a, std::uint64_t b) {
  return std::is_constant_evaluated() ? nimber_tower::product<64>(a, b) : nim_mul(a, b, best_isa());
}

constexpr std::uint64_t nim_inv(std::uint64_t a) {
  if (std::is_constant_evaluated() && a != 0) return nimber_tower::inverse<64>(a);
  return nim_inv(a, best_isa());
}

constexpr std::uint64_t nim_div(std::uint64_t a, std::uint64_t b) { return nim_mul(a, nim_inv(b)); }

// Powers in any representation of the field in which 1 is the unit.
template <class Multiply>
constexpr std::uint64_t power_by_squaring(std::uint64_t a, std::uint64_t exponent,
                                          Multiply multiply) {
  std::uint64_t result = 1;
  for (; exponent != 0; exponent /= 2, a = multiply(a, a)) {
    if (exponent % 2 == 1) result = multiply(result, a);
  }
  return result;
}

// 0 to the power 0 is 1.
constexpr std::uint64_t nim_pow(std::uint64_t a, std::uint64_t exponent) {
  if (!std::is_constant_evaluated()) return nim_pow(a, exponent, best_isa());
  return power_by_squaring(a, exponent, nimber_tower::product<64>);
}

// Every nimber has exactly one square root.
constexpr std::uint64_t nim_sqrt(std::uint64_t a) {
  return std::is_constant_evaluated() ? nimber_tower::root<64>(a) : nim_sqrt(a, best_isa());
}

// The least n >= 0 with nim_pow(base, n) == a, if there is one.
std::optional<std::uint64_t> nim_log(std::uint64_t base, std::uint64_t a);

}  // namespace grundy
