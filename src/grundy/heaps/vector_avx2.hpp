// What vector_kernels.hpp needs, in AVX2. Only kernels.cpp includes this, inside a namespace.

using Vector = __m256i;

GRUNDY_KERNEL Vector load(const void* from) {
  return _mm256_loadu_si256(static_cast<const Vector*>(from));
}
GRUNDY_KERNEL void store(void* to, Vector a) { _mm256_storeu_si256(static_cast<Vector*>(to), a); }
GRUNDY_KERNEL Vector repeat(std::uint8_t a) { return _mm256_set1_epi8(static_cast<char>(a)); }
GRUNDY_KERNEL Vector repeat(std::uint16_t a) { return _mm256_set1_epi16(static_cast<short>(a)); }
GRUNDY_KERNEL Vector repeat(__m128i a) { return _mm256_broadcastsi128_si256(a); }

// Each byte of `places` picks from a table of 16 by its low bits, or gives 0 if its top bit is set.
GRUNDY_KERNEL Vector lookup(Vector table, Vector places) {
  return _mm256_shuffle_epi8(table, places);
}
// Shifts each pair of bytes right.
GRUNDY_KERNEL Vector shift_pairs(Vector a, int bits) { return _mm256_srli_epi16(a, bits); }
GRUNDY_KERNEL Vector or_both(Vector sum, Vector a, Vector b) { return sum | (a & b); }
GRUNDY_KERNEL Vector select(Vector mask, Vector a, Vector b) { return (mask & a) | (~mask & b); }

// The bits of `a` and then of `next`, from number `shift` on, which is below 8.
GRUNDY_KERNEL Vector bits_from(Vector a, std::uint8_t next, unsigned shift) {
  const Vector later = _mm256_blend_epi32(_mm256_permute4x64_epi64(a, 0xf9), repeat(next), 0xc0);
  return _mm256_srlv_epi64(a, _mm256_set1_epi64x(shift)) |
         _mm256_sllv_epi64(later, _mm256_set1_epi64x(64 - shift));
}

// Signed 16-bit numbers as bytes, clamped to between 0 and 255.
GRUNDY_KERNEL Vector narrow(Vector first, Vector second) {
  return _mm256_permute4x64_epi64(_mm256_packus_epi16(first, second), 0xd8);
}

template <class Value>
GRUNDY_KERNEL Vector reverse(Vector a) {
  const Vector places =
      repeat(_mm_setr_epi8(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15)) ^
      repeat(std::uint8_t{16 - sizeof(Value)});
  return _mm256_permute4x64_epi64(lookup(a, places), 0x4e);
}

// The bytes of `a` and `b` in turn.
GRUNDY_KERNEL void zip(Vector a, Vector b, Vector& first, Vector& second) {
  const Vector low = _mm256_unpacklo_epi8(a, b), high = _mm256_unpackhi_epi8(a, b);
  first = _mm256_permute2x128_si256(low, high, 0x20);
  second = _mm256_permute2x128_si256(low, high, 0x31);
}

// Each of the rest gives a bit for each of sizeof(Vector) elements.
GRUNDY_KERNEL std::uint64_t top_bits(Vector a) {
  return static_cast<std::uint32_t>(_mm256_movemask_epi8(a));
}
GRUNDY_KERNEL std::uint64_t zero_bytes(Vector a) {
  return top_bits(_mm256_cmpeq_epi8(a, Vector{}));
}
GRUNDY_KERNEL std::uint64_t zero_pairs(Vector first, Vector second) {
  const Vector packed = _mm256_packs_epi16(first, second);
  return zero_bytes(_mm256_permute4x64_epi64(packed, 0xd8));
}
inline constexpr std::uint64_t all_lanes = 0xffffffff;

GRUNDY_KERNEL std::uint64_t overlapping_bytes(Vector a, Vector b) {
  return zero_bytes(a & b) ^ all_lanes;
}

GRUNDY_KERNEL std::uint64_t equal(const std::uint8_t* values, Vector a) {
  return zero_bytes(load(values) ^ a);
}
GRUNDY_KERNEL std::uint64_t equal(const std::uint16_t* values, Vector a) {
  return zero_pairs(load(values) ^ a, load(values + 16) ^ a);
}
GRUNDY_KERNEL std::uint64_t greater(const std::uint8_t* values, Vector a) {
  return zero_bytes(_mm256_subs_epu8(load(values), a)) ^ all_lanes;
}
GRUNDY_KERNEL std::uint64_t greater(const std::uint16_t* values, Vector a) {
  return zero_pairs(_mm256_subs_epu16(load(values), a), _mm256_subs_epu16(load(values + 16), a)) ^
         all_lanes;
}
