// Tests speak the expression language wherever they can.
#pragma once

#include <string>
#include <string_view>

#include <grundy/language/interpreter.hpp>

namespace grundy::testing {

// What `grundy eval` prints.
inline std::string eval(std::string_view source) {
  Interpreter interpreter;
  return show(interpreter.context(), interpreter.evaluate(source));
}

// The message of the E that evaluating `source` throws.
template <class E = InputError>
std::string error_of(std::string_view source) {
  try {
    return "no error, but " + eval(source);
  } catch (const E& error) {
    return error.what();
  }
}

}  // namespace grundy::testing
