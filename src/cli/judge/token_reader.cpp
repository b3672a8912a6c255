#include <algorithm>
#include <charconv>

#include <cli/input.hpp>
#include <cli/judge/token_reader.hpp>
#include <grundy/base/error.hpp>
#include <grundy/base/text_file.hpp>

namespace grundy::cli {

TokenReader::TokenReader(Output& answers, Limits& limits)
    : answers_(answers),
      limits_(limits),
      buffer_(std::make_unique_for_overwrite<char[]>(capacity + 2 + read_ahead)),
      cursor_(buffer_.get()),
      whole_end_(cursor_),
      end_(buffer_.get()) {
  refill();
  cursor_ = as_text({cursor_, end_}, "the input").data();
}

// Keeps the unfinished token, and reads until there is a whole one or the input ends.
bool TokenReader::refill() {
  if (exhausted_) return false;
  limits_.check();
  char* const start = buffer_.get();
  end_ = std::copy(cursor_, static_cast<const char*>(end_), start);
  cursor_ = whole_end_ = start;
  while (whole_end_ == start) {
    if (end_ == start + capacity) fail(format("{} is far too long", excerpt({start, end_})));
    const std::size_t size = read_input({end_, start + capacity}, answers_);
    exhausted_ = size == 0;
    if (exhausted_) *end_++ = ' ';
    end_ += size;
    for (whole_end_ = end_; whole_end_ > start && !is_space(whole_end_[-1]);) --whole_end_;
  }
  *end_ = '\0';
  return true;
}

std::uint64_t TokenReader::unusual_digits(const char* token, const char* start,
                                          std::string_view what) {
  const std::string_view text = token_at(token);
  std::uint64_t number = 0;
  const auto [end, error] = std::from_chars(start + (*token == '+'), text.end(), number);
  if (error == std::errc::result_out_of_range) {
    fail(format("{} is too large for {}", excerpt(text), what));
  }
  if (error != std::errc{} || end != text.end()) {
    fail(format("expected {}, but found {}", what, quote(excerpt(text))));
  }
  cursor_ = end;
  return number;
}

std::string_view TokenReader::token_at(const char* token) const {
  return {token, std::find_if(token, whole_end_, is_space)};
}

void TokenReader::expect_end() {
  if (at_end()) return;
  throw InputError("line {}: {} follows the last case; is the count of cases right?", line_,
                   quote(excerpt(token_at(cursor_))));
}

void TokenReader::fail(std::string_view reason) const {
  if (case_ == 0) throw InputError("line {}: {}", line_, reason);
  throw InputError("case {}, line {}: {}", case_, line_, reason);
}

void TokenReader::fail_at_end(std::string_view what) const {
  fail(format("the input ends where {} should be", what));
}

void TokenReader::fail_range(const char* token, std::string_view what, std::int64_t least,
                             std::int64_t most) const {
  fail(format("{} must be from {} to {}, not {}", what, least, most, excerpt(token_at(token))));
}

}  // namespace grundy::cli
