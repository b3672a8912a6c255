// fmt's formatting, compiled once instead of in every file that builds a message.
#pragma once

#include <string>
#include <string_view>
#include <utility>

#include <fmt/format.h>

namespace grundy {

template <class... Args>
using FormatString = fmt::format_string<const Args&...>;

std::string format_erased(fmt::string_view pattern, fmt::format_args args);

template <class... Args>
std::string format(FormatString<Args...> pattern, const Args&... args) {
  return format_erased(pattern, fmt::make_format_args(args...));
}

// The items of `range`, each as `text` gives it, with `separator` between them.
template <class Range, class Text>
std::string join(const Range& range, std::string_view separator, Text text) {
  std::string result;
  std::string_view gap;
  for (const auto& item : range) {
    result += std::exchange(gap, separator);
    result += text(item);
  }
  return result;
}

// `text` as a string literal of the expression language.
std::string quote(std::string_view text);

// The start of `text`, short enough and clean enough to show in a message.
std::string excerpt(std::string_view text);

}  // namespace grundy
