// Writes terms for people, in C++ or in Python, and collects the definitions that they need.
#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include <grundy/pattern/formula.hpp>

namespace grundy::pattern {

enum class Dialect : std::uint8_t { text, cpp, python };

class Printer {
 public:
  // A term that is written once, under a name.
  struct Definition {
    Term term;  // an Op::named, or one with a list, a sequence or a recurrence
    std::string name;
  };

  Printer(const Formula& formula, Dialect dialect);

  std::string operator()(const Term& term) { return print(term).text; }

  // The same, with the formula's labels in place of the numbers that stand for them. Text only.
  std::string labelled(const Term& term);

  // The value of a rule of the recurrence called `function`, in terms of `m`.
  std::string rule(const Term& value, const std::string& function);

  const std::vector<std::string>& variables() const { return variables_; }

  // Each comes after those that it uses, except that a recurrence's rules add theirs when printed.
  const std::vector<Definition>& definitions() const { return definitions_; }

  // The operations that were printed as calls.
  const std::set<Op>& called() const { return called_; }

 private:
  enum Precedence : std::uint8_t {
    choice,
    disjunction,
    conjunction,
    comparison,
    bitwise,
    sum,
    product,
    atom
  };

  struct Printed {
    std::string text;
    Precedence precedence = atom;
  };

  Printed print(const Term& term);
  Printed infix(const Term& term);
  Printed membership(const Term& term);
  Printed call(Op op, const std::vector<Term>& arguments, const std::string& last = {});
  Printed choice_of(const Term& condition, const std::string& then, const std::string& otherwise);
  std::string operand(const Term& term, int least);
  std::string define(const Term& term, const std::string& stem);
  std::string unused(std::string name) const;
  bool may_be_negative(const Term& term) const;

  const Formula& formula_;
  Dialect dialect_;
  std::vector<std::string> variables_;
  std::vector<Definition> definitions_;
  std::set<Op> called_;
  std::string recurrence_;  // whose rule is being printed, if any
};

// The name under which an operation is called.
std::string_view function_name(Op op);

std::string list_text(const std::vector<Number>& list);

}  // namespace grundy::pattern
