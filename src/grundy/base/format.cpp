#include <grundy/base/format.hpp>

namespace grundy {

std::string format_erased(fmt::string_view pattern, fmt::format_args args) {
  return fmt::vformat(pattern, args);
}

std::string quote(std::string_view text) {
  std::string result = "\"";
  for (const char c : text) {
    if (c == '"' || c == '\\' || c == '\n') result += '\\';
    result += c == '\n' ? 'n' : c;
  }
  return result + '"';
}

std::string excerpt(std::string_view text) {
  constexpr std::size_t most = 60;
  std::size_t length = std::min(text.size(), most);
  const auto continues_character = [](char c) { return (c & 0xC0) == 0x80; };
  while (length > 0 && length < text.size() && continues_character(text[length])) --length;
  std::string result(text.substr(0, length));
  for (char& c : result) {
    if (static_cast<unsigned char>(c) < ' ' || c == '\x7f') c = c == '\t' ? ' ' : '?';
  }
  return length < text.size() ? result + "..." : result;
}

}  // namespace grundy
