// Nimber arithmetic from Conway's tower of fields: portable, and usable at compile time.
//
// The nimbers below 2^(2w), for w a power of two, extend those below X = 2^w by the rule
// X * X = X + h, where h = 2^(w-1) is called the half of the smaller field. A nimber is written
// high * X + low. Its conjugate is high * X + (high + low), and their product, the norm, lies in
// the smaller field.
#pragma once

#include <array>
#include <cstdint>

namespace grundy::nimber_tower {

using Word = std::uint64_t;

template <int Bits>
struct Halves {
  constexpr explicit Halves(Word a) : high(a >> Bits / 2), low(a ^ high << Bits / 2) {}
  static constexpr Word join(Word high, Word low) { return high << Bits / 2 | low; }
  Word high, low;
};

// The product of nimbers below 2^bits, by the rule alone.
constexpr Word product_by_rule(Word a, Word b, int bits) {
  if (a < 2 || b < 2) return a * b;
  const int w = bits / 2;
  const Word x = Word{1} << w;
  const Word low = product_by_rule(a % x, b % x, w);
  const Word sums = product_by_rule(a / x ^ a % x, b / x ^ b % x, w);
  const Word high = product_by_rule(a / x, b / x, w);
  return (sums ^ low) << w | (product_by_rule(high, x / 2, w) ^ low);
}

// Logarithms in the field of bytes. That of 0 is so large that any sum with it finds a power of 0.
struct ByteLogarithms {
  static constexpr Word generator = 18;

  constexpr ByteLogarithms() {
    log[0] = 2 * 255;
    Word a = 1;
    for (int i = 0; i < 255; ++i, a = product_by_rule(a, generator, 8)) {
      power[i] = power[i + 255] = static_cast<std::uint8_t>(a);
      log[a] = static_cast<std::uint16_t>(i);
    }
  }

  std::uint16_t log[256]{};
  std::uint8_t power[4 * 255 + 1]{};
};
inline constexpr ByteLogarithms bytes;

// a * 2^(Bits-1).
template <int Bits>
constexpr Word times_half(Word a) {
  if constexpr (Bits == 8) {
    return bytes.power[bytes.log[a] + bytes.log[128]];
  } else {
    const Halves<Bits> x(a);
    return x.join(times_half<Bits / 2>(x.high ^ x.low),
                  times_half<Bits / 2>(times_half<Bits / 2>(x.high)));
  }
}

// Karatsuba's three products.
template <int Bits>
constexpr Word product(Word a, Word b) {
  if constexpr (Bits == 8) {
    return bytes.power[bytes.log[a] + bytes.log[b]];
  } else {
    const Halves<Bits> x(a), y(b);
    const Word low = product<Bits / 2>(x.low, y.low);
    return x.join(product<Bits / 2>(x.high ^ x.low, y.high ^ y.low) ^ low,
                  times_half<Bits / 2>(product<Bits / 2>(x.high, y.high)) ^ low);
  }
}

// The conjugate over the norm. `a` is not 0.
template <int Bits>
constexpr Word inverse(Word a) {
  if constexpr (Bits == 8) {
    return bytes.power[255 - bytes.log[a]];
  } else {
    const Halves<Bits> x(a);
    const Word scale = inverse<Bits / 2>(product<Bits / 2>(x.low, x.high ^ x.low) ^
                                         times_half<Bits / 2>(product<Bits / 2>(x.high, x.high)));
    return x.join(product<Bits / 2>(x.high, scale), product<Bits / 2>(x.high ^ x.low, scale));
  }
}

// Undoes (high * X + low)^2 = high^2 * X + (high^2 * h + low^2).
template <int Bits>
constexpr Word root(Word a) {
  if constexpr (Bits == 8) {
    return a == 0 ? 0 : bytes.power[bytes.log[a] * 128 % 255];
  } else {
    const Halves<Bits> x(a);
    return x.join(root<Bits / 2>(x.high), root<Bits / 2>(times_half<Bits / 2>(x.high) ^ x.low));
  }
}

}  // namespace grundy::nimber_tower
