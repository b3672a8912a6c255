// Standard input, read as it arrives.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include <cli/output.hpp>

namespace grundy::cli {

// Reads what is ready, waiting for at least a byte; 0 at the end of the input. `answers` is flushed
// first, so that a program on the other end of a pipe can wait for each answer.
std::size_t read_input(std::span<char> buffer, Output& answers);

class LineReader {
 public:
  static constexpr std::size_t max_line_bytes = std::size_t{1} << 28;

  explicit LineReader(Output& answers) : answers_(answers) {}

  // The next line without its ending or a byte order mark, valid until the next call.
  std::optional<std::string_view> next();

  std::size_t line_number() const { return line_number_; }

 private:
  Output& answers_;
  std::string buffer_;
  std::size_t start_ = 0;
  std::size_t line_number_ = 0;
  bool after_return_ = false;
};

// All the lines, as one text with the limit of one line.
std::string read_all_lines(Output& answers);

}  // namespace grundy::cli
