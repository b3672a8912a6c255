// The formulas of nimber_tower.hpp, continued above 64 bits. Recursion halves the length, so its
// depth is the logarithm of it.
#include <algorithm>
#include <bit>
#include <iterator>

#include <boost/container/small_vector.hpp>

#include <grundy/algebra/nimber.hpp>
#include <grundy/algebra/nimber_array.hpp>
#include <grundy/algebra/nimber_integer.hpp>
#include <grundy/base/error.hpp>

namespace grundy {
namespace {

using Word = std::uint64_t;

// An element of one field of the tower: a power of two of words, the lowest first.
using Words = boost::container::small_vector<Word, 4>;

Nimbers view(const Words& a) { return {a.data(), a.size()}; }
Words low(const Words& a) { return {a.begin(), a.begin() + std::ssize(a) / 2}; }
Words high(const Words& a) { return {a.begin() + std::ssize(a) / 2, a.end()}; }
bool is_zero(const Words& a) {
  return std::ranges::all_of(view(a), [](Word word) { return word == 0; });
}

Words join(const Words& high, Words low) {
  low.insert(low.end(), high.begin(), high.end());
  return low;
}

Words operator^(Words a, const Words& b) {
  for (std::size_t i = 0; i < a.size(); ++i) a[i] ^= b[i];
  return a;
}

void multiply_by_half(NimbersOut a) {
  if (a.size() == 1) {
    a[0] = nim_mul(a[0], Word{1} << 63);
    return;
  }
  const NimbersOut low = a.first(a.size() / 2), high = a.last(a.size() / 2);
  for (std::size_t i = 0; i < low.size(); ++i) high[i] ^= std::exchange(low[i], high[i]);
  multiply_by_half(high);
  multiply_by_half(low);
  multiply_by_half(low);
}

Words times_half(Words a) {
  if (!is_zero(a)) multiply_by_half({a.data(), a.size()});
  return a;
}

Words product(const Words& a, const Words& b) {
  if (a.size() == 1) return {nim_mul(a[0], b[0])};
  if (is_zero(a) || is_zero(b)) return Words(a.size());
  const Words a_high = high(a), a_low = low(a), b_high = high(b), b_low = low(b);
  const Words lows = product(a_low, b_low);
  return join(product(a_high ^ a_low, b_high ^ b_low) ^ lows,
              times_half(product(a_high, b_high)) ^ lows);
}

Words square(const Words& a) {
  if (a.size() == 1) return product(a, a);
  const Words top = square(high(a));
  return join(top, times_half(top) ^ square(low(a)));
}

Words inverse(const Words& a) {
  if (a.size() == 1) return {nim_inv(a[0])};
  const Words top = high(a), sum = top ^ low(a);
  const Words scale = inverse(product(low(a), sum) ^ times_half(square(top)));
  return join(product(top, scale), product(sum, scale));
}

Words root(const Words& a) {
  if (a.size() == 1) return {nim_sqrt(a[0])};
  return join(root(high(a)), root(times_half(high(a)) ^ low(a)));
}

void require_nimber(const Integer& a) {
  if (a < 0) throw InputError("a nimber cannot be negative, but got {}", excerpt(to_string(a)));
}

// The words of the smallest field that holds `a`.
std::size_t field_size(const Integer& a) {
  require_nimber(a);
  return std::bit_ceil((bit_length(a) + 63) / 64);
}

Words to_words(const Integer& a, std::size_t size) {
  Words words;
  export_bits(a, std::back_inserter(words), 64, false);
  words.resize(size);
  return words;
}

Words to_words(const Integer& a) { return to_words(a, field_size(a)); }

Integer to_integer(const Words& words) {
  Integer a;
  import_bits(a, words.data(), words.data() + words.size(), 64, false);
  return a;
}

}  // namespace

Integer nim_add(const Integer& a, const Integer& b) {
  require_nimber(a);
  require_nimber(b);
  return a ^ b;
}

Integer nim_mul(const Integer& a, const Integer& b) {
  const std::size_t size = std::max(field_size(a), field_size(b));
  return to_integer(product(to_words(a, size), to_words(b, size)));
}

Integer nim_sqrt(const Integer& a) { return to_integer(root(to_words(a))); }

Integer nim_inv(const Integer& a) { return to_integer(inverse(to_words(a))); }

Integer nim_div(const Integer& a, const Integer& b) { return nim_mul(a, nim_inv(b)); }

Integer nim_pow(const Integer& a, const Integer& exponent, Limits& limits) {
  if (exponent < 0) return nim_pow(nim_inv(a), -exponent, limits);
  const Words base = to_words(a);
  if (exponent == 0) return 1;
  // The order of the multiplicative group. The exponent stays positive, for the powers of 0.
  const Integer order = (Integer(1) << 64 * base.size()) - 1;
  const Integer reduced = (exponent - 1) % order + 1;
  if (base.size() == 1) return nim_pow(base[0], static_cast<Word>(reduced));
  Words result = base;
  for (std::size_t bit = bit_length(reduced) - 1; bit-- > 0;) {
    limits.check();
    result = square(result);
    if (bit_test(reduced, bit)) result = product(result, base);
  }
  return to_integer(result);
}

}  // namespace grundy
