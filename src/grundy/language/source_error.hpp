// An error at a known place in an expression.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include <grundy/base/error.hpp>

namespace grundy {

class SourceError : public InputError {
 public:
  SourceError(std::size_t offset, const std::string& message)
      : InputError(message), offset_(offset) {}

  // The error with its column, and the expression `source` shown with a caret under the place.
  InputError shown_in(std::string_view source) const;

 private:
  std::size_t offset_;
};

// Runs `work`, and places at `offset` any InputError that has no place yet.
template <class Work>
auto placing_errors(std::size_t offset, Work work) {
  try {
    return work();
  } catch (const SourceError&) {
    throw;
  } catch (const InputError& error) {
    throw SourceError(offset, error.what());
  }
}

}  // namespace grundy
