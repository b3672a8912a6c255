#include <algorithm>
#include <cmath>
#include <utility>

#include <grundy/pattern/term.hpp>

namespace grundy::pattern {
namespace {

constexpr double bits_per_symbol = 4;

double number_bits(Number n) { return 1 + 1.5 * std::log2(1 + std::abs(static_cast<double>(n))); }

void add_numbers(Length& total, std::span<const Number> numbers) {
  for (const Number n : numbers) total.bits += number_bits(n);
  total.symbols += numbers.size();
}

void add_sequence(Length& total, const Sequence& sequence) {
  add_numbers(total, sequence.initial);
  for (const auto& tap : sequence.taps)
    add_numbers(total, std::array<Number, 2>{tap.lag, tap.factor});
  total.bits += number_bits(sequence.constant) + number_bits(sequence.divisor - 1);
}

void add_recurrence(Length& total, const Recurrence& recurrence) {
  add_numbers(total, recurrence.initial);
  for (const auto& rule : recurrence.rules) {
    const Length part = length(rule.value);
    total.bits += part.bits + 2 * bits_per_symbol;
    total.symbols += part.symbols + 1;
  }
}

// Each replacement is made once, so that a named term stays one node.
Term substitute(const Term& term, std::span<const Term> values,
                std::vector<std::pair<Term, Term>>& done) {
  if (term->op == Op::variable) return values[term->number];
  for (const auto& [before, after] : done) {
    if (before == term) return after;
  }
  Node node = *term;
  for (Term& argument : node.arguments) argument = substitute(argument, values, done);
  return done.emplace_back(term, make(std::move(node))).second;
}

void for_each_node(const Term& term, FunctionRef<void(const Term&)> visit,
                   std::vector<const Node*>& seen) {
  if (std::ranges::find(seen, term.get()) != seen.end()) return;
  seen.push_back(term.get());
  for (const Term& argument : term->arguments) for_each_node(argument, visit, seen);
  visit(term);
}

Term with_op(const Term& term, Op op) {
  Node node = *term;
  node.op = op;
  return make(std::move(node));
}

}  // namespace

Term make(Node node) { return std::make_shared<const Node>(std::move(node)); }

Term constant(Number value) { return make({.op = Op::constant, .number = value}); }

Term variable(int index) { return make({.op = Op::variable, .number = index}); }

Term named(std::string name, Term term) {
  if (term->arguments.empty()) return term;
  return make({.op = Op::named, .arguments = {std::move(term)}, .name = std::move(name)});
}

Term unary(Op op, Term argument) { return make({.op = op, .arguments = {std::move(argument)}}); }

Term binary(Op op, Term left, Term right) {
  const bool additive = op == Op::add || op == Op::bit_xor;
  if ((additive || op == Op::subtract) && is_constant(right, 0)) return left;
  if (additive && is_constant(left, 0)) return right;
  if ((op == Op::multiply || op == Op::divide) && is_constant(right, 1)) return left;
  if ((op == Op::multiply || op == Op::both) && is_constant(left, 1)) return right;
  if (op == Op::multiply && is_constant(left, 0)) return left;
  if (op == Op::either && is_constant(left, 0)) return right;
  if (op == Op::modulo && is_constant(right, 1)) return constant(0);
  if (op == Op::add && right->op == Op::constant && left->op == Op::add &&
      left->arguments[1]->op == Op::constant) {
    return binary(op, left->arguments[0], left->arguments[1]->number + right->number);
  }
  if (op == Op::equal && is_constant(right, 0) && left->op == Op::bit_xor &&
      left->arguments[0]->op != Op::bit_xor) {
    return binary(op, left->arguments[0], left->arguments[1]);
  }
  if (op == Op::add && right->op == Op::constant && right->number < 0) {
    return binary(Op::subtract, std::move(left), -right->number);
  }
  if (op == Op::equal && left->op == Op::constant && right->op == Op::constant) {
    return constant(left->number == right->number);
  }
  return make({.op = op, .arguments = {std::move(left), std::move(right)}});
}

Term binary(Op op, Term left, Number right) { return binary(op, std::move(left), constant(right)); }

Term add_multiple(Term sum, Number factor, Term term) {
  if (factor < 0 && !is_constant(sum, 0)) {
    return binary(Op::subtract, std::move(sum),
                  binary(Op::multiply, constant(-factor), std::move(term)));
  }
  return binary(Op::add, std::move(sum), binary(Op::multiply, constant(factor), std::move(term)));
}

Term affine(Number factor, Term term, Number offset) {
  if (factor <= 0) return add_multiple(constant(offset), factor, std::move(term));
  return binary(Op::add, add_multiple(constant(0), factor, std::move(term)), offset);
}

Term among(Term term, std::vector<Number> list) {
  if (list.size() == 1) return binary(Op::equal, std::move(term), list[0]);
  return make({.op = Op::among, .arguments = {std::move(term)}, .list = std::move(list)});
}

Term lookup(std::vector<Number> list, Term index) {
  std::vector<Number> ones;
  bool is_flat = true;
  bool is_identity = true;
  bool is_binary = true;
  for (Number i = 0; i < std::ssize(list); ++i) {
    is_flat &= list[i] == list[0];
    is_identity &= list[i] == i;
    is_binary &= list[i] == 0 || list[i] == 1;
    if (list[i] == 1) ones.push_back(i);
  }
  if (is_flat) return constant(list[0]);
  if (is_identity) return index;
  if (is_binary && ones.size() <= 12) return among(std::move(index), std::move(ones));
  return make({.op = Op::lookup, .arguments = {std::move(index)}, .list = std::move(list)});
}

Term select(Term condition, Term then, Term otherwise) {
  if (otherwise->op == Op::constant && is_constant(then, otherwise->number)) return then;
  if (is_constant(then, 1) && is_constant(otherwise, 0)) return condition;
  if (is_constant(then, 0) && is_constant(otherwise, 1)) return negation(condition);
  if (is_condition(otherwise)) {
    if (is_constant(then, 1)) return binary(Op::either, condition, otherwise);
    if (is_constant(then, 0)) return binary(Op::both, negation(condition), otherwise);
  }
  if (is_condition(then)) {
    if (is_constant(otherwise, 0)) return binary(Op::both, condition, then);
    if (is_constant(otherwise, 1)) return binary(Op::either, negation(condition), then);
  }
  // Further cases go last, so that they read as a list.
  if (then->op == Op::select && otherwise->op != Op::select) {
    condition = negation(condition);
    std::swap(then, otherwise);
  }
  return make({.op = Op::select,
               .arguments = {std::move(condition), std::move(then), std::move(otherwise)}});
}

Term negation(const Term& condition) {
  const std::vector<Term>& arguments = condition->arguments;
  switch (condition->op) {
    case Op::equal:
      return with_op(condition, Op::not_equal);
    case Op::not_equal:
      return with_op(condition, Op::equal);
    case Op::among:
      return with_op(condition, Op::not_among);
    case Op::not_among:
      return with_op(condition, Op::among);
    case Op::less:
      return binary(Op::less_equal, arguments[1], arguments[0]);
    case Op::less_equal:
      return binary(Op::less, arguments[1], arguments[0]);
    case Op::both:
      return binary(Op::either, negation(arguments[0]), negation(arguments[1]));
    case Op::either:
      return binary(Op::both, negation(arguments[0]), negation(arguments[1]));
    default:
      return binary(Op::equal, condition, 0);
  }
}

bool is_constant(const Term& term, Number value) {
  return term->op == Op::constant && term->number == value;
}

bool is_condition(const Term& term) {
  return (term->op >= Op::equal && term->op <= Op::not_among) || term->op == Op::is_term;
}

Term substitute(const Term& term, std::span<const Term> values) {
  std::vector<std::pair<Term, Term>> done;
  return substitute(term, values, done);
}

void for_each_node(const Term& term, FunctionRef<void(const Term&)> visit) {
  std::vector<const Node*> seen;
  for_each_node(term, visit, seen);
}

Length length(const Term& term) {
  Length total{.bits = bits_per_symbol, .symbols = 1};
  std::vector<const Sequence*> sequences;
  for_each_node(term, [&](const Term& node) {
    if (node->op == Op::named) return;
    total.bits += bits_per_symbol * static_cast<double>(node->arguments.size());
    total.symbols += node->arguments.size();
    if (node->op == Op::constant || node->op == Op::times_root) {
      total.bits += std::max(0.0, number_bits(node->number) - bits_per_symbol);
    }
    add_numbers(total, node->list);
    if (node->recurrence) add_recurrence(total, *node->recurrence);
    if (node->sequence && std::ranges::count(sequences, node->sequence.get()) == 0) {
      sequences.push_back(node->sequence.get());
      add_sequence(total, *node->sequence);
    }
  });
  return total;
}

Term shorter(Term a, Term b) {
  return !a || (b && bits(b) < bits(a)) ? std::move(b) : std::move(a);
}

}  // namespace grundy::pattern
