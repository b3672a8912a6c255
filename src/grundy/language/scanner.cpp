#include <algorithm>
#include <charconv>

#include <grundy/language/names.hpp>
#include <grundy/language/scanner.hpp>
#include <grundy/language/source_error.hpp>

namespace grundy {

void Scanner::advance(std::size_t length) {
  offset_ += length;
  while (peek() == ' ' || peek() == '\t' || peek() == '\r' || peek() == '\n') ++offset_;
}

std::optional<std::string> Scanner::string() {
  const char quote = peek();
  if (quote != '"' && quote != '\'') return std::nullopt;
  std::string text;
  for (std::size_t i = offset_ + 1; i < source_.size(); ++i) {
    char c = source_[i];
    if (c == quote) {
      advance(i + 1 - offset_);
      return text;
    }
    const char next = i + 1 < source_.size() ? source_[i + 1] : '\0';
    if (c == '\\' && (next == quote || next == '\\' || next == 'n')) {
      c = next == 'n' ? '\n' : next;
      ++i;
    }
    text += c;
  }
  throw SourceError(offset_, "this string has no closing quote");
}

std::optional<std::string_view> Scanner::name() {
  const std::string_view name = rest().substr(0, name_length(rest()));
  advance(name.size());
  return name.empty() ? std::nullopt : std::optional(name);
}

std::optional<std::int64_t> Scanner::list_number() {
  const std::string_view text = rest();
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  const auto length = static_cast<std::size_t>(end - text.data());
  if (error != std::errc{} || length == text.size() || (*end != ',' && *end != ']')) {
    return std::nullopt;
  }
  advance(length);
  return number;
}

void Scanner::fail_expecting(std::string_view what) const {
  if (at_end()) throw SourceError(offset_, format("expected {}, but the expression ends", what));
  std::size_t length = std::max<std::size_t>(1, name_length(rest()));
  while (length < rest().size() && (rest()[length] & 0xC0) == 0x80) ++length;
  throw SourceError(offset_,
                    format("expected {}, but found '{}'", what, excerpt(rest().substr(0, length))));
}

}  // namespace grundy
