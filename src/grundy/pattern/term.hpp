// Formulas, as immutable trees. Every kind of formula builds one, so that evaluating, measuring,
// printing and emitting are each written once.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include <grundy/base/function_ref.hpp>

namespace grundy::pattern {

using Number = std::int64_t;

// Division rounds down, and a condition is 1 or 0.
enum class Op : std::uint8_t {
  constant,
  variable,  // the one numbered `number`
  named,     // its argument, printed once under `name`

  add,
  subtract,
  multiply,
  divide,
  modulo,
  bit_xor,
  bit_and,
  bit_or,
  min,
  max,
  distance,
  gcd,

  trailing_zeros,
  popcount,
  bit_length,
  low_bit,
  high_bit,
  odd_part,
  isqrt,

  least_factor,
  greatest_factor,
  prime_count,  // the number of primes up to the argument
  factor_count,
  distinct_factor_count,
  divisor_count,
  exponent_xor,

  equal,
  not_equal,
  less,
  less_equal,
  both,
  either,
  among,  // whether the argument is in `list`
  not_among,

  select,        // the second argument if the first holds, else the third
  lookup,        // list[argument]
  nth_smallest,  // of the arguments, counted from 0 by `number`
  times_root,    // floor(argument * sqrt(number))
  count_terms,   // how many terms of `sequence` are at most the argument
  is_term,
  apply,  // `recurrence` at the argument
  recur,  // inside a recurrence: the same recurrence at the argument
};

struct Node;
using Term = std::shared_ptr<const Node>;

// An increasing sequence: `initial`, then a(i) = (sum of factor * a(i - lag) + constant) div
// divisor.
struct Sequence {
  struct Tap {
    int lag;
    Number factor;
  };
  std::vector<Number> initial;
  std::vector<Tap> taps;
  Number constant = 0;
  Number divisor = 1;
};

// A function g given by its values from `first` on, and past those by one rule for each residue
// class: g(modulus * m + residue) = value, in which variable 0 is m.
struct Recurrence {
  struct Rule {
    Number modulus;
    Number residue;
    Term value;
  };
  Number first = 0;
  std::vector<Number> initial;
  std::vector<Rule> rules;
};

struct Node {
  Op op;
  std::vector<Term> arguments = {};
  Number number = 0;
  std::vector<Number> list = {};
  std::string name = {};
  std::shared_ptr<const Sequence> sequence = {};
  std::shared_ptr<const Recurrence> recurrence = {};
};

// The builders drop what does nothing, such as adding 0 or choosing between equal constants.
Term make(Node node);
Term constant(Number value);
Term variable(int index);
Term named(std::string name, Term term);
Term unary(Op op, Term argument);
Term binary(Op op, Term left, Term right);
Term binary(Op op, Term left, Number right);
Term add_multiple(Term sum, Number factor, Term term);
Term affine(Number factor, Term term, Number offset);
Term among(Term term, std::vector<Number> list);
Term lookup(std::vector<Number> list, Term index);
Term select(Term condition, Term then, Term otherwise);
Term negation(const Term& condition);

bool is_constant(const Term& term, Number value);
bool is_condition(const Term& term);

// `term` with variable i replaced by values[i].
Term substitute(const Term& term, std::span<const Term> values);

// Visits each distinct node once, after its arguments. Does not enter recurrences.
void for_each_node(const Term& term, FunctionRef<void(const Term&)> visit);

// The length of a formula: roughly the bits that it takes to write it down, and the number of
// symbols in it.
struct Length {
  double bits = 0;
  std::size_t symbols = 0;
};
Length length(const Term& term);
inline double bits(const Term& term) { return length(term).bits; }

// The one with fewer bits; either may be null.
Term shorter(Term a, Term b);

}  // namespace grundy::pattern
