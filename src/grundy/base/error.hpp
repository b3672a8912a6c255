// The three ways in which a question can fail. Front ends map them to exit statuses or exceptions.
#pragma once

#include <stdexcept>
#include <string>
#include <utility>

#include <grundy/base/format.hpp>

namespace grundy {

class Error : public std::runtime_error {
 public:
  explicit Error(const std::string& message) : std::runtime_error(message) {}

  template <class... Args>
    requires(sizeof...(Args) > 0)
  explicit Error(FormatString<Args...> pattern, const Args&... args)
      : std::runtime_error(grundy::format(pattern, args...)) {}
};

// The input is malformed, or the question has no defined answer.
class InputError : public Error {
 public:
  using Error::Error;
};

// The question is sound, but a limit of time, memory or size stopped the work.
class LimitError : public Error {
 public:
  using Error::Error;
};

// The user stopped the work.
class Interrupted : public LimitError {
 public:
  Interrupted() : LimitError("interrupted") {}
};

// The operating system failed, as when a disk is full.
class SystemError : public Error {
 public:
  using Error::Error;
};

}  // namespace grundy
