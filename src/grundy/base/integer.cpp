#include <algorithm>
#include <charconv>
#include <cstdint>

#include <grundy/base/error.hpp>
#include <grundy/base/integer.hpp>

namespace grundy {

std::optional<Integer> parse_integer(std::string_view text) {
  const bool negative = text.starts_with('-');
  if (negative || text.starts_with('+')) text.remove_prefix(1);
  if (text.empty() || !std::ranges::all_of(text, [](char c) { return c >= '0' && c <= '9'; })) {
    return std::nullopt;
  }
  if (text.size() > max_integer_digits) {
    throw LimitError("an integer has {} digits; the limit is {}", text.size(), max_integer_digits);
  }
  std::uint64_t word = 0;
  const bool fits = std::from_chars(text.begin(), text.end(), word).ec == std::errc{};
  // Boost would read a leading zero as the mark of an octal number.
  Integer n = fits ? Integer(word) : Integer(std::string(text.substr(text.find_first_not_of('0'))));
  if (negative) n = -n;
  return n;
}

std::string to_string(const Integer& n) {
  const auto word = narrow<std::int64_t>(n);
  return word ? to_string(*word) : n.str();
}

std::size_t bit_length(const Integer& n) { return n == 0 ? 0 : msb(n) + 1; }

Integer isqrt(const Integer& n) { return sqrt(n); }

}  // namespace grundy

fmt::format_context::iterator fmt::formatter<grundy::Integer>::format(const grundy::Integer& n,
                                                                      format_context& context) {
  const std::string text = grundy::to_string(n);
  return std::copy(text.begin(), text.end(), context.out());
}
