#include <algorithm>
#include <array>
#include <cerrno>
#include <cstring>

#include <unistd.h>

#include <cli/input.hpp>
#include <grundy/base/error.hpp>
#include <grundy/base/text_file.hpp>

namespace grundy::cli {

std::size_t read_input(std::span<char> buffer, Output& answers) {
  answers.flush();
  const ssize_t size = read(STDIN_FILENO, buffer.data(), buffer.size());
  if (size >= 0) return size;
  if (errno == EINTR) throw Interrupted();
  throw SystemError("cannot read standard input: {}", std::strerror(errno));
}

std::optional<std::string_view> LineReader::next() {
  std::size_t end = start_;
  while (true) {
    if (after_return_ && start_ < buffer_.size()) {
      if (buffer_[start_] == '\n') end = ++start_;
      after_return_ = false;
    }
    while (end < buffer_.size() && buffer_[end] != '\n' && buffer_[end] != '\r') ++end;
    if (end < buffer_.size()) break;
    buffer_.erase(0, start_);
    end -= std::exchange(start_, 0);
    if (end > max_line_bytes) {
      throw LimitError("line {} is longer than {} bytes", line_number_ + 1, max_line_bytes);
    }
    std::array<char, 1 << 16> chunk;
    const std::size_t size = read_input(chunk, answers_);
    if (size == 0 && buffer_.empty()) return std::nullopt;
    buffer_ += size == 0 ? std::string_view("\n") : std::string_view(chunk.data(), size);
  }
  const std::string_view line(buffer_.data() + start_, end - start_);
  after_return_ = buffer_[end] == '\r';
  start_ = end + 1;
  return ++line_number_ == 1 ? as_text(line, "standard input") : line;
}

std::string read_all_lines(Output& answers) {
  std::string text;
  LineReader lines(answers);
  while (const auto line = lines.next()) {
    if (text.size() + line->size() > LineReader::max_line_bytes) {
      throw LimitError("standard input is longer than {} bytes", LineReader::max_line_bytes);
    }
    if (lines.line_number() > 1) text += '\n';
    text += *line;
  }
  return text;
}

}  // namespace grundy::cli
