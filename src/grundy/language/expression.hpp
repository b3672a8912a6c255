// The syntax tree of an expression.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include <grundy/language/value.hpp>

namespace grundy {

struct Entry;

struct Expression {
  enum class Kind {
    constant,    // `value`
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
};

}  // namespace grundy
