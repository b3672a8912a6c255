#include <bit>

#include <grundy/algebra/nimber_gfni.hpp>
#include <grundy/base/cpu.hpp>

#if GRUNDY_X86
#include <immintrin.h>

namespace grundy::nimber_gfni {

GRUNDY_BEGIN_TARGET(GRUNDY_TARGET_AVX2_GFNI)
namespace avx2 {

using Vector = __m256i;

GRUNDY_KERNEL Vector load(const std::uint64_t* from) {
  return _mm256_loadu_si256(reinterpret_cast<const Vector*>(from));
}
GRUNDY_KERNEL void store(Vector a, std::uint64_t* to, bool stream) {
  auto* place = reinterpret_cast<Vector*>(to);
  stream ? _mm256_stream_si256(place, a) : _mm256_storeu_si256(place, a);
}
GRUNDY_KERNEL Vector repeat(std::uint64_t word) {
  return _mm256_set1_epi64x(static_cast<long long>(word));
}
GRUNDY_KERNEL Vector affine(Vector a, std::uint64_t matrix) {
  return _mm256_gf2p8affine_epi64_epi8(a, repeat(matrix), 0);
}
GRUNDY_KERNEL Vector invert(Vector a) {
  return _mm256_gf2p8affineinv_epi64_epi8(a, repeat(identity_matrix), 0);
}
GRUNDY_KERNEL Vector multiply(Vector a, Vector b) { return _mm256_gf2p8mul_epi8(a, b); }
GRUNDY_KERNEL Vector zip_low(Vector a, Vector b) { return _mm256_unpacklo_epi8(a, b); }
GRUNDY_KERNEL Vector zip_high(Vector a, Vector b) { return _mm256_unpackhi_epi8(a, b); }
GRUNDY_KERNEL bool has_zero_byte(Vector a) {
  return _mm256_movemask_epi8(_mm256_cmpeq_epi8(a, repeat(0))) != 0;
}

#include <grundy/algebra/nimber_gfni_kernel.hpp>

}  // namespace avx2
GRUNDY_END_TARGET

GRUNDY_BEGIN_TARGET(GRUNDY_TARGET_AVX512)
namespace avx512 {

using Vector = __m512i;

GRUNDY_KERNEL Vector load(const std::uint64_t* from) {
  return _mm512_loadu_si512(reinterpret_cast<const Vector*>(from));
}
GRUNDY_KERNEL void store(Vector a, std::uint64_t* to, bool stream) {
  auto* place = reinterpret_cast<Vector*>(to);
  stream ? _mm512_stream_si512(place, a) : _mm512_storeu_si512(place, a);
}
GRUNDY_KERNEL Vector repeat(std::uint64_t word) {
  return _mm512_set1_epi64(static_cast<long long>(word));
}
GRUNDY_KERNEL Vector affine(Vector a, std::uint64_t matrix) {
  return _mm512_gf2p8affine_epi64_epi8(a, repeat(matrix), 0);
}
GRUNDY_KERNEL Vector invert(Vector a) {
  return _mm512_gf2p8affineinv_epi64_epi8(a, repeat(identity_matrix), 0);
}
GRUNDY_KERNEL Vector multiply(Vector a, Vector b) { return _mm512_gf2p8mul_epi8(a, b); }
GRUNDY_KERNEL Vector zip_low(Vector a, Vector b) { return _mm512_unpacklo_epi8(a, b); }
GRUNDY_KERNEL Vector zip_high(Vector a, Vector b) { return _mm512_unpackhi_epi8(a, b); }
GRUNDY_KERNEL bool has_zero_byte(Vector a) { return _mm512_testn_epi8_mask(a, a) != 0; }

#include <grundy/algebra/nimber_gfni_kernel.hpp>  // NOLINT(readability-duplicate-include)

}  // namespace avx512
GRUNDY_END_TARGET

std::size_t run_avx2(const Job& job) { return avx2::run(job); }
std::size_t run_avx512(const Job& job) { return avx512::run(job); }

}  // namespace grundy::nimber_gfni
#endif
