// A cursor over the text of an expression, which reads its tokens.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include <grundy/base/integer.hpp>

namespace grundy {

// The cursor always rests on a token or at the end: each read skips the space that follows.
class Scanner {
 public:
  Scanner(std::string_view source, std::size_t start) : source_(source) { advance(start); }

  std::size_t offset() const { return offset_; }
  std::string_view rest() const { return source_.substr(offset_); }
  bool at_end() const { return offset_ == source_.size(); }
  char peek() const { return at_end() ? '\0' : source_[offset_]; }

  void advance(std::size_t length);

  bool accept(std::string_view token) {
    if (!rest().starts_with(token)) return false;
    advance(token.size());
    return true;
  }

  // Each reads that kind of token, if it comes next.
  std::optional<std::string> string();
  std::optional<std::string_view> name();

  // Reads a machine integer that is a whole item of a list.
  std::optional<std::int64_t> list_number();

  // Throws SourceError: "expected <what>, but found ...".
  [[noreturn]] void fail_expecting(std::string_view what) const;

 private:
  std::string_view source_;
  std::size_t offset_ = 0;
};

}  // namespace grundy
