// Lists of numbers in the expression language.
#pragma once

#include <string>

#include <grundy/base/integer.hpp>

namespace grundy {

// "1, 2, 3", without brackets.
template <class Range>
std::string list_text(const Range& numbers) {
  return join(numbers, ", ", [](const auto& number) { return to_string(number); });
}

}  // namespace grundy
