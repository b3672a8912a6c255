// What vector_kernels.hpp needs, in AVX-512. Only kernels.cpp includes this, inside a namespace.

using Vector = __m512i;

GRUNDY_KERNEL Vector load(const void* from) { return _mm512_loadu_si512(from); }
GRUNDY_KERNEL void store(void* to, Vector a) { _mm512_storeu_si512(to, a); }
GRUNDY_KERNEL Vector repeat(std::uint8_t a) { return _mm512_set1_epi8(static_cast<char>(a)); }
GRUNDY_KERNEL Vector repeat(std::uint16_t a) { return _mm512_set1_epi16(static_cast<short>(a)); }
GRUNDY_KERNEL Vector repeat(__m128i a) { return _mm512_maskz_broadcast_i32x4(0xffff, a); }

GRUNDY_KERNEL Vector lookup(Vector table, Vector places) {
  return _mm512_shuffle_epi8(table, places);
}
GRUNDY_KERNEL Vector shift_pairs(Vector a, int bits) { return _mm512_srli_epi16(a, bits); }
GRUNDY_KERNEL Vector or_both(Vector sum, Vector a, Vector b) {
  return _mm512_ternarylogic_epi64(sum, a, b, 0xf8);
}
GRUNDY_KERNEL Vector select(Vector mask, Vector a, Vector b) {
  return _mm512_ternarylogic_epi64(b, a, mask, 0xd8);
}

GRUNDY_KERNEL Vector bits_from(Vector a, std::uint8_t next, unsigned shift) {
  const Vector later = _mm512_maskz_alignr_epi64(0xff, repeat(next), a, 1);
  return _mm512_maskz_srlv_epi64(0xff, a, _mm512_set1_epi64(shift)) |
         _mm512_maskz_sllv_epi64(0xff, later, _mm512_set1_epi64(64 - shift));
}

GRUNDY_KERNEL Vector narrow(Vector first, Vector second) {
  return _mm512_maskz_permutexvar_epi64(0xff, _mm512_setr_epi64(0, 2, 4, 6, 1, 3, 5, 7),
                                        _mm512_packus_epi16(first, second));
}

template <class Value>
GRUNDY_KERNEL Vector reverse(Vector a) {
  static constexpr auto places = [] {
    std::array<std::uint8_t, 64> bytes{};
    for (unsigned i = 0; i < 64; ++i)
      bytes[i] = static_cast<std::uint8_t>(i ^ (64 - sizeof(Value)));
    return bytes;
  }();
  return _mm512_maskz_permutexvar_epi8(~std::uint64_t{0}, load(&places), a);
}

GRUNDY_KERNEL void zip(Vector a, Vector b, Vector& first, Vector& second) {
  const Vector low = _mm512_unpacklo_epi8(a, b), high = _mm512_unpackhi_epi8(a, b);
  first = _mm512_permutex2var_epi64(low, _mm512_setr_epi64(0, 1, 8, 9, 2, 3, 10, 11), high);
  second = _mm512_permutex2var_epi64(low, _mm512_setr_epi64(4, 5, 12, 13, 6, 7, 14, 15), high);
}

GRUNDY_KERNEL std::uint64_t overlapping_bytes(Vector a, Vector b) {
  return _mm512_test_epi8_mask(a, b);
}

GRUNDY_KERNEL std::uint64_t equal(const std::uint8_t* values, Vector a) {
  return _mm512_cmpeq_epu8_mask(load(values), a);
}
GRUNDY_KERNEL std::uint64_t equal(const std::uint16_t* values, Vector a) {
  return _mm512_kunpackd(_mm512_cmpeq_epu16_mask(load(values + 32), a),
                         _mm512_cmpeq_epu16_mask(load(values), a));
}
GRUNDY_KERNEL std::uint64_t greater(const std::uint8_t* values, Vector a) {
  return _mm512_cmpgt_epu8_mask(load(values), a);
}
GRUNDY_KERNEL std::uint64_t greater(const std::uint16_t* values, Vector a) {
  return _mm512_kunpackd(_mm512_cmpgt_epu16_mask(load(values + 32), a),
                         _mm512_cmpgt_epu16_mask(load(values), a));
}
