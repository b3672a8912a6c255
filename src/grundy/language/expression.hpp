// The syntax tree of an expression.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <vector>

#include <grundy/language/value.hpp>

namespace grundy {

struct Entry;
struct Literal;

struct Expression {
  enum class Kind {
    constant,    // `value`
    literal,     // `literal`; the operand, if any, is the subscript of its tiny
    braces,      // the two operands hold the options of Left and of Right
    plus_minus,  // of the operands
    name,        // a variable, or true, false or an outcome; `text` as typed
    call,        // `entry` applied to the operands
    list,        // of the operands
    sum,         // of the operands; a difference is a sum with a negation
    negation,    // of the one operand
    comparison,  // of the two operands, by the operator in `text`
  };

  Kind kind = Kind::constant;
  std::size_t offset = 0;  // in the source
  Value value = {};
  std::string text = {};
  const Entry* entry = nullptr;
  std::vector<Expression> operands = {};
  std::shared_ptr<const Literal> literal = {};
};

}  // namespace grundy
