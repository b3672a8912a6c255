// A finished formula, and its forms for people and for compilers.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include <grundy/pattern/source.hpp>
#include <grundy/pattern/term.hpp>

namespace grundy::pattern {

struct Formula {
  Term term;
  std::vector<Axis> axes;           // the term's variables, each from its first value upwards
  std::vector<std::string> labels;  // what the values 0, 1, ... stand for; none for integers
};

// "f(n) = ...", and then a line for each name that it uses.
std::vector<std::string> text_lines(const Formula& formula);

// Those lines as one.
std::string to_string(const Formula& formula);

enum class Language : std::uint8_t { cpp, python };

// Self-contained source text that defines the function f, in exact integer arithmetic, under a
// comment made of `remarks`.
std::string emit(const Formula& formula, Language language,
                 const std::vector<std::string>& remarks);

}  // namespace grundy::pattern
