// The whitespace-separated integers of a contest input, read from standard input at speed.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <string>
#include <string_view>

#include <cli/decimal.hpp>
#include <cli/output.hpp>
#include <grundy/base/limits.hpp>

namespace grundy::cli {

// Each read throws InputError, naming the case, the line and `what` was expected.
class TokenReader {
 public:
  static constexpr std::int64_t greatest = std::numeric_limits<std::int64_t>::max();

  TokenReader(Output& answers, Limits& limits);

  void next_case() { ++case_; }

  // Skips whitespace, and tells whether anything is left.
  bool at_end() {
    while (true) {
      for (; is_space(*cursor_); ++cursor_) line_ += *cursor_ == '\n';
      if (cursor_ < whole_end_) [[likely]]
        return false;
      if (!refill()) return true;
    }
  }

  std::uint64_t word(std::string_view what) {
    if (at_end()) [[unlikely]]
      fail_at_end(what);
    return digits(cursor_, what);
  }

  std::int64_t integer(std::string_view what, std::int64_t least = -greatest,
                       std::int64_t most = greatest) {
    if (at_end()) [[unlikely]]
      fail_at_end(what);
    const char* const token = cursor_;
    const bool negative = *cursor_ == '-';
    cursor_ += negative;
    const std::uint64_t size = digits(token, what);
    const auto number = static_cast<std::int64_t>(negative ? -size : size);
    if (size > greatest || number < least || number > most) [[unlikely]] {
      fail_range(token, what, least, most);
    }
    return number;
  }

  // Throws if anything follows the last case.
  void expect_end();

  [[noreturn]] void fail(std::string_view reason) const;

 private:
  static constexpr std::size_t capacity = std::size_t{1} << 18;
  static constexpr std::size_t read_ahead = 8;  // past the end of a token

  static bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }

  std::uint64_t digits(const char* token, std::string_view what) {
    const char* const start = cursor_;
    const char* end = start;
    std::uint64_t number = 0;
    if (!decimal::read(end, number) || !is_space(*end)) [[unlikely]] {
      return unusual_digits(token, start, what);
    }
    cursor_ = end;
    return number;
  }

  bool refill();
  std::uint64_t unusual_digits(const char* token, const char* start, std::string_view what);
  std::string_view token_at(const char* token) const;
  [[noreturn]] void fail_at_end(std::string_view what) const;
  [[noreturn]] void fail_range(const char* token, std::string_view what, std::int64_t least,
                               std::int64_t most) const;

  Output& answers_;
  Limits& limits_;
  std::unique_ptr<char[]> buffer_;
  const char* cursor_;
  const char* whole_end_;  // before this, every token is followed by whitespace
  char* end_;              // of the bytes read; a zero stands here
  bool exhausted_ = false;
  std::uint64_t line_ = 1;
  std::uint64_t case_ = 0;
};

}  // namespace grundy::cli
