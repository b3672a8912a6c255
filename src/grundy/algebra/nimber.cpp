// Single nimbers at run time. With a carry-less multiplier, a product is taken in the isomorphic
// field of polynomials modulo t^64 + t^4 + t^3 + t + 1, and tables change the basis.
#include <array>
#include <utility>

#include <grundy/algebra/nimber.hpp>
#include <grundy/base/error.hpp>

#if GRUNDY_X86
#include <smmintrin.h>
#include <wmmintrin.h>
#endif

namespace grundy {
namespace {

using Word = std::uint64_t;
using Basis = std::array<Word, 64>;

// A map of words that is linear over GF(2), applied a byte at a time.
class LinearMap {
 public:
  // `images[i]` is the image of 2^i.
  constexpr explicit LinearMap(const Basis& images) {
    for (int byte = 0; byte < 8; ++byte) {
      for (int bit = 0; bit < 8; ++bit) {
        const Word image = images[8 * byte + bit];
        for (int i = 0; i < 1 << bit; ++i) table_[byte][i | 1 << bit] = table_[byte][i] ^ image;
      }
    }
  }

  [[gnu::always_inline]] Word operator()(Word a) const {
    return apart(apart(pair(a, 0)) ^ apart(pair(a, 2))) ^
           apart(apart(pair(a, 4)) ^ apart(pair(a, 6)));
  }

 private:
  Word pair(Word a, int byte) const {
    return table_[byte][a >> 8 * byte & 255] ^ table_[byte + 1][a >> (8 * byte + 8) & 255];
  }

  // Keeps the compiler from turning a tree of XORs into a chain, which takes longer.
  static Word apart(Word a) {
    asm("" : "+r"(a));
    return a;
  }

  Word table_[8][256]{};
};

template <class Function>
constexpr LinearMap tabulate(Function function) {
  Basis images{};
  for (int i = 0; i < 64; ++i) images[i] = function(Word{1} << i);
  return LinearMap(images);
}

constexpr LinearMap square_root = tabulate(nimber_tower::root<64>);

#if GRUNDY_X86
// The nimber that stands for t: the least root of the modulus.
constexpr Word t = 0x402884ca01f7c6b2;
static_assert(nim_pow(t, 64) == (nim_pow(t, 4) ^ nim_pow(t, 3) ^ t ^ 1));

constexpr Basis powers_of_t = [] {
  Basis powers{1};
  for (int i = 1; i < 64; ++i) powers[i] = nim_mul(powers[i - 1], t);
  return powers;
}();

// Gauss-Jordan elimination.
constexpr Basis invert(Basis images) {
  Basis sources{};
  for (int i = 0; i < 64; ++i) sources[i] = Word{1} << i;
  for (int bit = 0; bit < 64; ++bit) {
    int pivot = bit;
    while ((images[pivot] >> bit & 1) == 0) ++pivot;
    std::swap(images[bit], images[pivot]);
    std::swap(sources[bit], sources[pivot]);
    for (int i = 0; i < 64; ++i) {
      if (i == bit || (images[i] >> bit & 1) == 0) continue;
      images[i] ^= images[bit];
      sources[i] ^= sources[bit];
    }
  }
  return sources;
}

constexpr LinearMap to_nimber(powers_of_t);
constexpr LinearMap to_polynomial(invert(powers_of_t));

// The low word of `high` * (t^4 + t^3 + t + 1).
constexpr Word fold(Word high) { return (high ^ high << 1) ^ (high << 3 ^ high << 4); }

// What fold() drops, by the top four bits of `high`, as a nimber.
constexpr std::array<Word, 16> dropped = [] {
  std::array<Word, 16> nimbers{};
  for (Word top = 0; top < 16; ++top) {
    const Word polynomial = fold(top ^ top >> 1 ^ top >> 3);
    for (int i = 0; i < 8; ++i) nimbers[top] ^= (polynomial >> i & 1) * powers_of_t[i];
  }
  return nimbers;
}();

GRUNDY_BEGIN_TARGET(GRUNDY_TARGET_CLMUL)

__m128i to_vector(Word a) { return _mm_cvtsi64_si128(static_cast<long long>(a)); }

Word clmul_product(Word a, Word b) {
  const __m128i product =
      _mm_clmulepi64_si128(to_vector(to_polynomial(a)), to_vector(to_polynomial(b)), 0);
  const Word low = _mm_cvtsi128_si64(product), high = _mm_extract_epi64(product, 1);
  return dropped[high >> 60] ^ to_nimber(low ^ fold(high));
}

Word polynomial_product(Word a, Word b) {
  const __m128i modulus = to_vector(0b11011);
  const __m128i product = _mm_clmulepi64_si128(to_vector(a), to_vector(b), 0);
  const __m128i once = _mm_clmulepi64_si128(product, modulus, 1);
  return _mm_cvtsi128_si64(product ^ once ^ _mm_clmulepi64_si128(once, modulus, 1));
}

[[gnu::flatten]] Word clmul_power(Word a, Word exponent) {
  return to_nimber(power_by_squaring(to_polynomial(a), exponent, polynomial_product));
}

GRUNDY_END_TARGET
#endif

[[gnu::noinline, gnu::flatten]] Word portable_product(Word a, Word b) {
  return nimber_tower::product<64>(a, b);
}

[[gnu::flatten]] Word portable_inverse(Word a) { return nimber_tower::inverse<64>(a); }

}  // namespace

Word nim_mul(Word a, Word b, [[maybe_unused]] Isa isa) {
#if GRUNDY_X86
  if (isa >= Isa::clmul) return clmul_product(a, b);
#endif
  return portable_product(a, b);
}

Word nim_inv(Word a, Isa) {
  if (a == 0) throw InputError("the nimber 0 has no inverse");
  return portable_inverse(a);
}

Word nim_pow(Word a, Word exponent, [[maybe_unused]] Isa isa) {
#if GRUNDY_X86
  if (isa >= Isa::clmul) return clmul_power(a, exponent);
#endif
  return power_by_squaring(a, exponent, portable_product);
}

Word nim_sqrt(Word a, Isa) { return square_root(a); }

}  // namespace grundy
