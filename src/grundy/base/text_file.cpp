#include <array>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include <fstream>

#include <grundy/base/error.hpp>
#include <grundy/base/text_file.hpp>

namespace grundy {

std::string_view as_text(std::string_view bytes, std::string_view source) {
  if (bytes.find('\0') != std::string_view::npos) {
    throw InputError("{} holds zero bytes, so it is UTF-16 or not text; save it as UTF-8", source);
  }
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  return bytes.substr(bytes.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
}

std::string read_text_file(const std::string& path, Limits& limits) {
  std::ifstream file(path, std::ios::binary);
  std::string text;
  const auto make_room = [&](std::size_t bytes) {
    if (bytes > max_file_bytes) {
      throw LimitError("{} is larger than the limit of {} GiB", path, max_file_bytes >> 30);
    }
    if (bytes <= text.capacity()) return;
    limits.reserve(bytes);
    text.reserve(bytes);
  };
  std::error_code no_size;
  if (const auto size = std::filesystem::file_size(path, no_size); !no_size) make_room(size);
  for (std::array<char, 1 << 16> chunk; file.good();) {
    file.read(chunk.data(), chunk.size());
    const std::string_view bytes(chunk.data(), file.gcount());
    make_room(text.size() + bytes.size());
    text += as_text(bytes, path);
    limits.check();
  }
  if (!file.eof()) throw InputError("cannot read {}: {}", path, std::strerror(errno));
  return text;
}

}  // namespace grundy
