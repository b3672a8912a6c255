// Decimal digits, eight at a time in a word. Converting them is most of the work of a contest
// format, and these do not branch on a number's length, which the processor cannot predict.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include <boost/endian/conversion.hpp>

namespace grundy::cli::decimal {

// A word of digits has the first in its lowest byte.
inline constexpr std::uint64_t each_byte = 0x0101010101010101;
inline constexpr std::uint64_t zeros = '0' * each_byte;
inline constexpr std::uint64_t eight_places = 100'000'000;

// The number that a word of eight digits spells. Each product joins neighbouring lanes.
inline std::uint64_t number_of(std::uint64_t digits) {
  digits = digits * (1 + (10 << 8)) >> 8 & 0x00ff00ff00ff00ff;
  digits = digits * (1 + (100 << 16)) >> 16 & 0x0000ffff0000ffff;
  return digits * (1 + (std::uint64_t{10000} << 32)) >> 32;
}

// Reads the digits at the start of `text`, which is moved past them; eight more bytes must be
// readable. False if there are none, over 23, or too many for 64 bits.
[[gnu::always_inline]] inline bool read(const char*& text, std::uint64_t& number) {
  static constexpr std::uint64_t powers[] = {1,      10,      100,       1000,
                                             10'000, 100'000, 1'000'000, 10'000'000};
  number = 0;
#pragma GCC unroll 3
  for (int words = 0; words < 3; ++words, text += 8) {
    const std::uint64_t word =
        boost::endian::load_little_u64(reinterpret_cast<const unsigned char*>(text)) ^ zeros;
    const std::uint64_t others = ((word + (0x80 - 10) * each_byte) | word) & 0x80 * each_byte;
    if (others == 0) {
      number = number * eight_places + number_of(word);
      continue;
    }
    const unsigned length = std::countr_zero(others) / 8;
    const std::uint64_t last = number_of(word << 8 << (56 - 8 * length));
    text += length;
    return !__builtin_mul_overflow(number, powers[length], &number) &&
           !__builtin_add_overflow(number, last, &number) && words + length > 0;
  }
  return false;
}

// The four digits of each number below 10^4.
extern const std::array<std::uint32_t, 10000> four_digits;

// The eight digits of a number below 10^8.
inline std::uint64_t digits_of(std::uint64_t number) {
  const auto small = static_cast<std::uint32_t>(number);
  return four_digits[small / 10000] | std::uint64_t{four_digits[small % 10000]} << 32;
}

inline char* write_digits(char* to, std::uint64_t digits, unsigned skipped = 0) {
  boost::endian::store_little_u64(reinterpret_cast<unsigned char*>(to),
                                  (digits | zeros) >> 8 * skipped);
  return to + 8 - skipped;
}

inline char* write_leading(char* to, std::uint64_t number) {
  const std::uint64_t digits = digits_of(number);
  return write_digits(to, digits, std::countr_zero(digits | std::uint64_t{1} << 56) / 8);
}

// Writes `number` where there is room for 20 bytes, and returns its end.
inline char* write(char* to, std::uint64_t number) {
  if (number < eight_places) return write_leading(to, number);
  const std::uint64_t high = number / eight_places;
  to = high < eight_places
           ? write_leading(to, high)
           : write_digits(write_leading(to, high / eight_places), digits_of(high % eight_places));
  return write_digits(to, digits_of(number % eight_places));
}

}  // namespace grundy::cli::decimal
