#include <algorithm>
#include <set>
#include <vector>

#include <gtest/gtest.h>

#include <grundy/algebra/nimber.hpp>
#include <grundy/algebra/nimber_array.hpp>
#include <grundy/algebra/nimber_integer.hpp>
#include <grundy/base/error.hpp>

#include "support/random.hpp"

namespace grundy {
namespace {

using testing::Random;
using Word = std::uint64_t;
using Array = std::vector<Word>;

static_assert(nim_mul(2, 2) == 3 && nim_mul(8, 8) == 13 && nim_add(5, 6) == 3);
static_assert(nim_inv(4) == 15 && nim_div(13, 8) == 8 && nim_sqrt(13) == 8 && nim_pow(2, 3) == 1);

// Not 0, and of any length.
Word random_nimber(Random& random) {
  return std::max<Word>(1, random.word() >> (random.one_in(3) ? random.between(0, 63) : 0));
}

Array random_array(Random& random, std::size_t size) {
  Array array(size);
  for (Word& word : array) word = random_nimber(random);
  return array;
}

Integer random_integer(Random& random) {
  Integer n = random_nimber(random);
  for (int words = random.between(0, 9); words > 0; --words) n = n << 64 | random.word();
  return n;
}

TEST(Nimber, ProductIsTheMexOfItsDefinition) {
  constexpr Word size = 24;
  std::vector<Array> table(size, Array(size));
  for (Word a = 0; a < size; ++a) {
    for (Word b = 0; b < size; ++b) {
      std::set<Word> options;
      for (Word x = 0; x < a; ++x) {
        for (Word y = 0; y < b; ++y) options.insert(table[x][b] ^ table[a][y] ^ table[x][y]);
      }
      while (options.contains(table[a][b])) ++table[a][b];
      ASSERT_EQ(nim_mul(a, b), table[a][b]);
    }
  }
}

TEST(Nimber, EveryPathObeysTheRule) {
  Random random(1);
  for (int trial = 0; trial < 500; ++trial) {
    const Word a = random_nimber(random), b = random_nimber(random);
    const Word product = nimber_tower::product_by_rule(a, b, 64);
    for (const Isa isa : supported_isas()) {
      ASSERT_EQ(nim_mul(a, b, isa), product) << name(isa);
      ASSERT_EQ(nim_mul(a, nim_inv(a, isa)), 1);
      ASSERT_EQ(nim_sqrt(nim_mul(a, a), isa), a);
      ASSERT_EQ(nim_pow(a, 3, isa), nim_mul(a, nim_mul(a, a)));
      ASSERT_EQ(nim_pow(a, ~Word{1}, isa), nim_inv(a));
    }
  }
  EXPECT_THROW(nim_inv(0), InputError);
  EXPECT_EQ(nim_pow(0, 0), 1);
}

TEST(Nimber, LogIsTheLeastExponent) {
  for (Word base = 0; base < 40; ++base) {
    std::vector<std::optional<Word>> least(256);
    for (Word n = 256; n-- > 0;) least[nim_pow(base, n)] = n;
    for (Word a = 0; a < 40; ++a) ASSERT_EQ(nim_log(base, a), least[a]) << base << ' ' << a;
  }
  Random random(2);
  for (int trial = 0; trial < 300; ++trial) {
    const Word base = random_nimber(random), exponent = random.word();
    const Word a = nim_pow(base, exponent), log = nim_log(base, a).value();
    ASSERT_EQ(nim_pow(base, log), a);
    ASSERT_LE(log, exponent);
  }
}

TEST(NimberArray, EveryPathAgreesWithSingleNimbers) {
  Random random(3);
  for (const Isa isa : supported_isas()) {
    for (const std::size_t size : {0, 1, 31, 32, 64, 65, 333}) {
      Array a = random_array(random, size), out(size);
      const Array b = random_array(random, size);
      for (std::size_t i = 5; i < size; i += 17) a[i] = 0;
      const auto expect = [&](auto element) {
        for (std::size_t i = 0; i < size; ++i) ASSERT_EQ(out[i], element(a[i], b[i])) << name(isa);
      };
      nim_add(a, b, out);
      expect([](Word x, Word y) { return x ^ y; });
      nim_mul(a, b, out, isa);
      expect([](Word x, Word y) { return nim_mul(x, y); });
      nim_div(a, b, out, isa);
      expect([](Word x, Word y) { return nim_div(x, y); });
      nim_inv(b, out, isa);
      expect([](Word, Word y) { return nim_inv(y); });
      out = a;
      nim_sqrt(out, out, isa);
      expect([](Word x, Word) { return nim_sqrt(x); });
      for (const Word exponent : {Word{0}, Word{1}, Word{6}, random.word() | Word{1} << 63}) {
        nim_pow(a, exponent, out, isa);
        expect([&](Word x, Word) { return nim_pow(x, exponent); });
      }
    }
  }
}

TEST(NimberArray, StreamsALargeResultToAnyAlignment) {
  Random random(4);
  const Array a = random_array(random, (1 << 21) + 100);
  for (const Isa isa : supported_isas()) {
    if (isa < Isa::avx2_gfni) continue;
    Array out(a.size() + 1);
    nim_sqrt(a, std::span(out).subspan(1), isa);
    for (std::size_t i = 0; i < a.size(); ++i) {
      if (out[i + 1] != nim_sqrt(a[i])) FAIL() << name(isa) << ' ' << i;
    }
  }
}

TEST(NimberArray, RefusesZeroDivisorsAndUnequalLengths) {
  for (const Isa isa : supported_isas()) {
    Array a(200, 7), out(200);
    a[70] = 0;
    try {
      nim_inv(a, out, isa);
      FAIL();
    } catch (const InputError& error) {
      EXPECT_STREQ(error.what(), "the nimber at index 70 is 0, which has no inverse");
    }
    EXPECT_THROW(nim_div(a, a, out, isa), InputError);
    EXPECT_THROW(nim_mul(a, Array(3), out, isa), InputError);
  }
}

TEST(NimberInteger, FermatPowersFollowConwaysRules) {
  Random random(5);
  for (int bits = 1; bits <= 2048; bits *= 2) {
    const Integer fermat = Integer(1) << bits, smaller = random_integer(random) % fermat;
    EXPECT_EQ(nim_mul(fermat, fermat), fermat * 3 / 2);
    EXPECT_EQ(nim_mul(fermat, smaller), fermat * smaller);
  }
}

TEST(NimberInteger, IsAField) {
  Random random(6);
  Limits limits;
  for (int trial = 0; trial < 50; ++trial) {
    const Integer a = random_integer(random), b = random_integer(random);
    const Integer c = random_integer(random);
    ASSERT_EQ(nim_mul(a, nim_mul(b, c)), nim_mul(nim_mul(c, a), b));
    ASSERT_EQ(nim_mul(a, nim_add(b, c)), nim_add(nim_mul(a, b), nim_mul(a, c)));
    ASSERT_EQ(nim_div(nim_mul(a, b), b), a);
    ASSERT_EQ(nim_sqrt(nim_mul(a, a)), a);
    ASSERT_EQ(nim_pow(a, -3, limits), nim_inv(nim_mul(a, nim_mul(a, a))));
    ASSERT_EQ(nim_pow(a, Integer(1) << 1024, limits), a);
  }
  EXPECT_EQ(nim_pow(0, (Integer(1) << 64) - 1, limits), 0);
  EXPECT_THROW(nim_inv(Integer(0)), InputError);
  EXPECT_THROW(nim_mul(Integer(-1), Integer(2)), InputError);
}

}  // namespace
}  // namespace grundy
