// Integers of any size.
#pragma once

#include <concepts>
#include <cstddef>
#include <limits>
#include <optional>
#include <string>
#include <string_view>

#include <boost/multiprecision/cpp_int.hpp>

#include <grundy/base/format.hpp>

namespace grundy {

using Integer = boost::multiprecision::number<boost::multiprecision::cpp_int_backend<>,
                                              boost::multiprecision::et_off>;

// Reading and printing decimal digits takes quadratic time, so their number is bounded.
inline constexpr std::size_t max_integer_digits = 200'000;

// Reads an optional sign and decimal digits; nothing if `text` is anything else. Throws LimitError
// past max_integer_digits.
std::optional<Integer> parse_integer(std::string_view text);

std::string to_string(const Integer& n);

template <std::integral T>
std::string to_string(T n) {
  return fmt::format_int(n).str();
}

// The number of bits of a non-negative integer; 0 for 0.
std::size_t bit_length(const Integer& n);

// The square root of a non-negative integer, rounded down.
Integer isqrt(const Integer& n);

// `n` as a machine integer, if it fits.
template <std::integral T>
std::optional<T> narrow(const Integer& n) {
  if (n < std::numeric_limits<T>::min() || n > std::numeric_limits<T>::max()) return std::nullopt;
  return static_cast<T>(n);
}

}  // namespace grundy

// Takes no format specification.
template <>
struct fmt::formatter<grundy::Integer> {
  static constexpr auto parse(format_parse_context& context) { return context.begin(); }
  static format_context::iterator format(const grundy::Integer& n, format_context& context);
};
