// Any text as an expression. What is printed must read back.
#include <grundy/language/names.hpp>

#include "harness.hpp"

namespace grundy::fuzzing {

void fuzz(std::string_view input) {
  // These would read whatever file the fuzzer names. They have targets of their own.
  const std::string letters = lower_case(input);
  if (letters.find("numbers") != std::string::npos) return;
  if (letters.find("edges") != std::string::npos) return;

  Interpreter interpreter(tight_settings());
  Context& context = interpreter.context();
  const Value value = interpreter.evaluate(input);
  const std::string text = show(context, value);
  if (!value.as<Position>() && !value.as<Integer>()) return;
  accepted([&] { require(show(context, interpreter.evaluate(text)) == text, text); });
}

}  // namespace grundy::fuzzing
