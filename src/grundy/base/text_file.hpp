// Text as editors and spreadsheets save it.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include <grundy/base/limits.hpp>

namespace grundy {

inline constexpr std::size_t max_file_bytes = std::size_t{1} << 32;

// `bytes` without a leading byte order mark. Throws InputError, naming `source`, if they hold a
// zero byte, as UTF-16 and binary files do.
std::string_view as_text(std::string_view bytes, std::string_view source);

// The whole of a file or pipe, by way of as_text(). Throws InputError if it cannot be read.
std::string read_text_file(const std::string& path, Limits& limits);

}  // namespace grundy
