// Buffered output to a file descriptor, which reports a failed write instead of losing it.
#pragma once

#include <concepts>
#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

#include <cli/decimal.hpp>

namespace grundy::cli {

// Writes throw SystemError. The owner calls flush() at the end; the destructor does not.
class Output {
 public:
  static constexpr std::size_t capacity = std::size_t{1} << 18;

  // `name` is what an error calls the file.
  Output(int descriptor, std::string name);

  Output& operator<<(std::string_view text);

  Output& operator<<(char c) {
    *room(1) = c;
    ++used_;
    return *this;
  }

  template <std::integral T>
  Output& operator<<(T number) {
    constexpr std::size_t longest = 21;
    char* const start = room(longest);
    const bool negative = std::cmp_less(number, 0);
    const auto bits = static_cast<std::uint64_t>(number);
    *start = '-';
    used_ += decimal::write(start + negative, negative ? -bits : bits) - start;
    return *this;
  }

  // Space for `size` bytes, at most the capacity; commit() says how many were written there.
  char* room(std::size_t size) {
    if (capacity - used_ < size) [[unlikely]]
      flush();
    return buffer_.get() + used_;
  }
  void commit(std::size_t size) { used_ += size; }

  void flush();
  bool is_terminal() const;

 private:
  int descriptor_;
  std::string name_;
  std::unique_ptr<char[]> buffer_;
  std::size_t used_ = 0;
};

}  // namespace grundy::cli
