// What nimber_array.cpp and its GFNI kernels share.
#pragma once

#include <cstddef>
#include <cstdint>

#include <grundy/algebra/nimber_tower.hpp>

namespace grundy::nimber_gfni {

enum class Operation { product, quotient, inverse, power, root };

struct Job {
  Operation operation;
  const std::uint64_t* a;
  const std::uint64_t* b;
  std::uint64_t exponent;
  std::uint64_t* out;
  std::size_t size;
  bool stream;  // write past the cache; `out` is then aligned to 64 bytes
};

// Each does whole blocks from the start, stops before one that would divide by 0, and returns the
// number of elements done.
std::size_t run_avx2(const Job& job);
std::size_t run_avx512(const Job& job);

// GFNI multiplies bytes as polynomials modulo t^8 + t^4 + t^3 + t + 1, the field of AES. Putting a
// nimber that is a root of that modulus for t maps them onto the nimbers below 256.
constexpr std::uint64_t substitute(std::uint64_t polynomial, std::uint64_t t) {
  std::uint64_t value = 0;
  for (int i = 8; i >= 0; --i) value = nimber_tower::product<8>(value, t) ^ (polynomial >> i & 1);
  return value;
}

inline constexpr std::uint64_t root_of_modulus = [] {
  std::uint64_t t = 0;
  while (substitute(0x11b, t) != 0) ++t;
  return t;
}();

constexpr std::uint64_t from_aes(std::uint64_t byte) { return substitute(byte, root_of_modulus); }

constexpr std::uint64_t to_aes(std::uint64_t nimber) {
  std::uint64_t byte = 0;
  while (from_aes(byte) != nimber) ++byte;
  return byte;
}

// A linear map of bytes as GF2P8AFFINEQB takes it: byte 7 - i selects the inputs of output bit i.
template <class Map>
constexpr std::uint64_t affine_matrix(Map map) {
  std::uint64_t matrix = 0;
  for (int in = 0; in < 8; ++in) {
    const std::uint64_t image = map(std::uint64_t{1} << in);
    for (int out = 0; out < 8; ++out) matrix |= (image >> out & 1) << (8 * (7 - out) + in);
  }
  return matrix;
}

inline constexpr std::uint64_t to_aes_matrix = affine_matrix(to_aes);
inline constexpr std::uint64_t from_aes_matrix = affine_matrix(from_aes);
inline constexpr std::uint64_t identity_matrix = affine_matrix([](std::uint64_t a) { return a; });
inline constexpr std::uint64_t root_matrix =
    affine_matrix([](std::uint64_t a) { return to_aes(nimber_tower::root<8>(from_aes(a))); });

// The matrix that multiplies by the half of the byte field, 128, to the given power.
template <int Power>
inline constexpr std::uint64_t half_matrix = affine_matrix([](std::uint64_t a) {
  a = from_aes(a);
  for (int i = 0; i < Power; ++i) a = nimber_tower::times_half<8>(a);
  return to_aes(a);
});

}  // namespace grundy::nimber_gfni
