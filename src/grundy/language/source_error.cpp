#include <algorithm>

#include <grundy/language/source_error.hpp>

namespace grundy {
namespace {

bool starts_character(char c) { return (c & 0xC0) != 0x80; }

std::size_t characters(std::string_view text) {
  return std::ranges::count_if(text, starts_character);
}

}  // namespace

InputError SourceError::shown_in(std::string_view source) const {
  constexpr std::size_t most_before = 50;
  const std::size_t offset = std::min(offset_, source.size());
  std::size_t start = offset - std::min(offset, most_before);
  while (start < offset && !starts_character(source[start])) ++start;
  const std::string before =
      (start > 0 ? "..." : "") + excerpt(source.substr(start, offset - start));
  return InputError("{} (column {})\n  {}{}\n  {}^", what(),
                    characters(source.substr(0, offset)) + 1, before,
                    excerpt(source.substr(offset)), std::string(characters(before), ' '));
}

}  // namespace grundy
