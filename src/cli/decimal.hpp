// Decimal digits, eight at a time in a word. Converting them is most of the work of a contest
// format, and these do not branch on a number's length, which the processor cannot predict.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>

#include <boost/endian/conversion.hpp>

namespace grundy::cli::decimal {

// A word of digits has the first in its lowest byte.
inline constexpr std::uint64_t each_byte = 0x0101010101010101;
inline constexpr std::uint64_t zeros = '0' * each_byte;
inline constexpr std::uint64_t eight_places = 100'000'000;

struct Chunk {
  std::uint64_t value;
  unsigned length;
};

// The digits, at most eight, at the start of `text`, of which eight bytes can be read.
inline Chunk read_chunk(const char* text) {
  std::uint64_t word =
      boost::endian::load_little_u64(reinterpret_cast<const unsigned char*>(text)) ^ zeros;
  const std::uint64_t others = ((word + (0x80 - 10) * each_byte) | word) & 0x80 * each_byte;
  const unsigned length = std::countr_zero(others) / 8;
  word = word << (32 - 4 * length) << (32 - 4 * length);
  word = word * (1 + (10 << 8)) >> 8 & 0x00ff00ff00ff00ff;
  word = word * (1 + (100 << 16)) >> 16 & 0x0000ffff0000ffff;
  return {word * (1 + (std::uint64_t{10000} << 32)) >> 32, length};
}

// The eight digits of a number below 10^8. Each product divides all lanes by 100, then by 10.
inline std::uint64_t digits_of(std::uint64_t number) {
  const std::uint64_t fours = number / 10000 | number % 10000 << 32;
  const std::uint64_t hundreds = fours * 10486 >> 20 & 0x0000007f0000007f;
  const std::uint64_t twos = hundreds | (fours - 100 * hundreds) << 16;
  const std::uint64_t tens = twos * 103 >> 10 & 0x000f000f000f000f;
  return tens | (twos - 10 * tens) << 8;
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
