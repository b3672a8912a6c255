#include <cerrno>
#include <cstring>
#include <utility>

#include <unistd.h>

#include <cli/output.hpp>
#include <grundy/base/error.hpp>
#include <grundy/base/replacement_file.hpp>

namespace grundy::cli {

Output::Output(int descriptor, std::string name)
    : descriptor_(descriptor),
      name_(std::move(name)),
      buffer_(std::make_unique_for_overwrite<char[]>(capacity)) {}

Output& Output::operator<<(std::string_view text) {
  while (!text.empty()) {
    const std::size_t size = std::min(text.size(), capacity);
    commit(text.copy(room(size), size));
    text.remove_prefix(size);
  }
  return *this;
}

void Output::flush() {
  if (!write_all(descriptor_, {buffer_.get(), std::exchange(used_, 0)})) {
    throw SystemError("cannot write to {}: {}", name_, std::strerror(errno));
  }
}

bool Output::is_terminal() const { return isatty(descriptor_) == 1; }

}  // namespace grundy::cli
