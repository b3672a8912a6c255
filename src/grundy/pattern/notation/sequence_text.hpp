// The right-hand side of a sequence's recurrence, in any dialect.
#pragma once

#include <string>
#include <string_view>

#include <grundy/base/format.hpp>
#include <grundy/pattern/term.hpp>

namespace grundy::pattern {

// earlier(lag) is the text of the term that many places back.
inline std::string next_term_text(const Sequence& sequence, std::string_view division,
                                  FunctionRef<std::string(int)> earlier) {
  std::string text;
  const auto add_sign = [&](Number n) {
    text += text.empty() ? (n < 0 ? "-" : "") : n < 0 ? " - " : " + ";
  };
  for (const auto& tap : sequence.taps) {
    add_sign(tap.factor);
    if (std::abs(tap.factor) != 1) text += grundy::format("{} * ", std::abs(tap.factor));
    text += earlier(tap.lag);
  }
  if (sequence.constant != 0) {
    add_sign(sequence.constant);
    text += grundy::format("{}", std::abs(sequence.constant));
  }
  return sequence.divisor == 1 ? text
                               : grundy::format("({}) {} {}", text, division, sequence.divisor);
}

}  // namespace grundy::pattern
