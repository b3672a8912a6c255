#include <algorithm>
#include <array>

#include <grundy/base/integer.hpp>
#include <grundy/pattern/notation/printer.hpp>

namespace grundy::pattern {
namespace {

// The words of the two languages, and the names that emitted code gives a meaning of its own.
constexpr std::string_view reserved =
    " alignas alignof and and_eq as asm assert async auto await bitand bitor bool break case catch "
    "char class compl concept const consteval constexpr constinit continue decltype def default "
    "del delete do double elif else enum except explicit export extern False false finally float "
    "for friend from global goto if import in inline int is lambda long mutable namespace new "
    "noexcept None nonlocal not not_eq nullptr operator or or_eq pass private protected public "
    "raise register requires return short signed sizeof static struct switch template this throw "
    "True true try typedef typeid typename union unix linux unsigned using virtual void volatile "
    "while with xor xor_eq yield abs sorted formula evaluate Int std ";

struct Symbol {
  Op op;
  std::array<std::string_view, 3> by_dialect;
};

constexpr std::array<Symbol, 14> symbols = {{
    {Op::add, {"+", "+", "+"}},
    {Op::subtract, {"-", "-", "-"}},
    {Op::multiply, {"*", "*", "*"}},
    {Op::divide, {"div", "/", "//"}},
    {Op::modulo, {"mod", "%", "%"}},
    {Op::bit_xor, {"xor", "^", "^"}},
    {Op::bit_and, {"&", "&", "&"}},
    {Op::bit_or, {"|", "|", "|"}},
    {Op::equal, {"=", "==", "=="}},
    {Op::not_equal, {"!=", "!=", "!="}},
    {Op::less, {"<", "<", "<"}},
    {Op::less_equal, {"<=", "<=", "<="}},
    {Op::both, {"and", "&&", "and"}},
    {Op::either, {"or", "||", "or"}},
}};

constexpr std::array<std::pair<Op, std::string_view>, 23> functions = {{
    {Op::divide, "floor_divide"},
    {Op::modulo, "floor_modulo"},
    {Op::min, "min"},
    {Op::max, "max"},
    {Op::distance, "absolute"},
    {Op::gcd, "gcd"},
    {Op::trailing_zeros, "trailing_zeros"},
    {Op::popcount, "popcount"},
    {Op::bit_length, "bit_length"},
    {Op::low_bit, "lowest_bit"},
    {Op::high_bit, "highest_bit"},
    {Op::odd_part, "odd_part"},
    {Op::isqrt, "isqrt"},
    {Op::least_factor, "least_prime_factor"},
    {Op::greatest_factor, "greatest_prime_factor"},
    {Op::prime_count, "primes_up_to"},
    {Op::factor_count, "prime_factor_count"},
    {Op::distinct_factor_count, "distinct_prime_count"},
    {Op::divisor_count, "divisor_count"},
    {Op::exponent_xor, "xor_of_exponents"},
    {Op::among, "among"},
    {Op::nth_smallest, "nth_smallest"},
    {Op::times_root, "times_root"},
}};

bool are_alike(const Term& a, const Term& b) {
  return a->op == b->op && a->number == b->number && a->list == b->list &&
         a->sequence == b->sequence && a->recurrence == b->recurrence &&
         std::ranges::equal(a->arguments, b->arguments, are_alike);
}

bool shares_definition(const Term& a, const Term& b) {
  if (a->sequence || a->recurrence)
    return a->sequence == b->sequence && a->recurrence == b->recurrence;
  return a->op == Op::lookup ? b->op == Op::lookup && a->list == b->list : are_alike(a, b);
}

}  // namespace

std::string_view function_name(Op op) {
  return std::ranges::find(functions, op, &std::pair<Op, std::string_view>::first)->second;
}

std::string list_text(const std::vector<Number>& list) {
  return join(list, ", ", [](Number n) { return grundy::to_string(n); });
}

Printer::Printer(const Formula& formula, Dialect dialect) : formula_(formula), dialect_(dialect) {
  for (const Axis& axis : formula.axes) {
    variables_.push_back(dialect == Dialect::text ? axis.name : unused(axis.name));
  }
}

std::string Printer::unused(std::string name) const {
  const auto is_taken = [&] {
    return reserved.find(" " + name + " ") != std::string_view::npos ||
           std::ranges::count(functions, name, &std::pair<Op, std::string_view>::second) > 0 ||
           std::ranges::count(variables_, name) > 0 ||
           std::ranges::count(definitions_, name, &Definition::name) > 0;
  };
  for (const std::size_t stem = name.size(); is_taken();) {
    const int tried = name.size() == stem ? 1 : std::stoi(name.substr(stem));
    name = name.substr(0, stem) + grundy::to_string(tried + 1);
  }
  return name;
}

std::string Printer::define(const Term& term, const std::string& stem) {
  for (const Definition& known : definitions_) {
    if (shares_definition(known.term, term)) return known.name;
  }
  if (term->op == Op::named) print(term->arguments[0]);
  definitions_.push_back({term, unused(stem)});
  return definitions_.back().name;
}

bool Printer::may_be_negative(const Term& term) const {
  switch (term->op) {
    case Op::constant:
      return term->number < 0;
    case Op::variable:
      return recurrence_.empty() && formula_.axes[term->number].first < 0;
    case Op::subtract:
    case Op::lookup:
    case Op::apply:
    case Op::recur:
      return true;
    case Op::modulo:
    case Op::distance:
      return false;
    default:
      return std::ranges::any_of(term->arguments,
                                 [&](const Term& t) { return may_be_negative(t); });
  }
}

std::string Printer::operand(const Term& term, int least) {
  Printed printed = print(term);
  return printed.precedence >= least ? std::move(printed.text) : "(" + printed.text + ")";
}

Printer::Printed Printer::call(Op op, const std::vector<Term>& arguments, const std::string& last) {
  called_.insert(op);
  const std::string list = join(arguments, ", ", [&](const Term& t) { return print(t).text; });
  return {grundy::format("{}({}{}{})", function_name(op), list,
                         last.empty() || list.empty() ? "" : ", ", last)};
}

Printer::Printed Printer::infix(const Term& term) {
  const Op op = term->op;
  Term left = term->arguments[0];
  Term right = term->arguments[1];
  std::string_view symbol =
      std::ranges::find(symbols, op, &Symbol::op)->by_dialect[static_cast<int>(dialect_)];
  if ((op == Op::less || op == Op::less_equal) && left->op == Op::constant) {
    std::swap(left, right);
    symbol = op == Op::less ? ">" : ">=";
  }
  const Precedence own = op == Op::either     ? disjunction
                         : op == Op::both     ? conjunction
                         : op >= Op::equal    ? comparison
                         : op >= Op::bit_xor  ? bitwise
                         : op >= Op::multiply ? product
                                              : sum;
  // Where the languages rank operators differently, or readers forget how, there are parentheses.
  const auto side = [&](const Term& part, bool is_left) {
    const bool chains = part->op == op && (op >= Op::both || (is_left && own != comparison));
    const int least = chains                             ? own
                      : own == bitwise || own == product ? atom
                      : own == comparison                ? sum
                      : own == sum                       ? (is_left ? sum : product)
                                                         : comparison;
    return operand(part, least);
  };
  std::string text = side(left, true);
  return {grundy::format("{} {} {}", text, symbol, side(right, false)), own};
}

Printer::Printed Printer::membership(const Term& term) {
  const bool is_negated = term->op == Op::not_among;
  const std::string set = "{" + list_text(term->list) + "}";
  if (dialect_ == Dialect::cpp)
    return {(is_negated ? "!" : "") + call(Op::among, term->arguments, set).text};
  return {operand(term->arguments[0], sum) + (is_negated ? " not in " : " in ") + set, comparison};
}

Printer::Printed Printer::choice_of(const Term& condition, const std::string& then,
                                    const std::string& otherwise) {
  const std::string test = operand(condition, disjunction);
  if (dialect_ == Dialect::cpp)
    return {grundy::format("{} ? {} : {}", test, then, otherwise), choice};
  return {grundy::format("{} if {}{} else {}", then, test, dialect_ == Dialect::text ? "," : "",
                         otherwise),
          choice};
}

Printer::Printed Printer::print(const Term& term) {
  const std::vector<Term>& arguments = term->arguments;
  const bool is_cpp = dialect_ == Dialect::cpp;
  const auto applied = [&](const std::string& name) {
    return Printed{grundy::format("{}({})", name, print(arguments[0]).text)};
  };
  switch (term->op) {
    case Op::constant:
      return {grundy::to_string(term->number), term->number < 0 ? product : atom};
    case Op::variable:
      return {recurrence_.empty() ? variables_[term->number] : "m"};
    case Op::named:
      return {define(term, term->name)};
    case Op::divide:
    case Op::modulo:
      return is_cpp && may_be_negative(arguments[0]) ? call(term->op, arguments) : infix(term);
    case Op::distance: {
      const Term difference = binary(Op::subtract, arguments[0], arguments[1]);
      return is_cpp ? call(Op::distance, {difference})
                    : Printed{"abs(" + print(difference).text + ")"};
    }
    case Op::among:
    case Op::not_among:
      return membership(term);
    case Op::select: {
      const std::string then = operand(arguments[1], disjunction);
      return choice_of(arguments[0], then, print(arguments[2]).text);
    }
    case Op::lookup: {
      const std::string list =
          dialect_ == Dialect::text ? "[" + list_text(term->list) + "]" : define(term, "TABLE");
      const std::string index = print(arguments[0]).text;
      return {is_cpp ? grundy::format("Int({}[int({})])", list, index)
                     : grundy::format("{}[{}]", list, index)};
    }
    case Op::nth_smallest: {
      const std::string list = join(arguments, ", ", [&](const Term& t) { return print(t).text; });
      if (is_cpp) return call(Op::nth_smallest, {constant(term->number)}, "{" + list + "}");
      return {grundy::format("sorted([{}])[{}]", list, term->number)};
    }
    case Op::times_root:
      if (dialect_ != Dialect::text)
        return call(Op::times_root, arguments, grundy::to_string(term->number));
      return {grundy::format("floor({} * sqrt({}))", operand(arguments[0], product), term->number)};
    case Op::count_terms:
    case Op::is_term: {
      const bool counts = term->op == Op::count_terms;
      const std::string name = define(term, dialect_ == Dialect::text ? "A" : "terms_up_to");
      const std::string x = operand(arguments[0], sum);
      if (dialect_ == Dialect::text) {
        return counts ? Printed{grundy::format("count({} <= {})", name, x)}
                      : Printed{x + " in " + name, comparison};
      }
      return counts ? applied(name)
                    : Printed{grundy::format("{0}({1}) > {0}({1} - 1)", name, x), comparison};
    }
    case Op::apply:
      return applied(define(term, "g"));
    case Op::recur:
      return applied(recurrence_);
    default:
      return std::ranges::count(symbols, term->op, &Symbol::op) > 0 ? infix(term)
                                                                    : call(term->op, arguments);
  }
}

std::string Printer::labelled(const Term& term) {
  const std::vector<std::string>& labels = formula_.labels;
  const auto label = [&](Number code) { return labels[code]; };
  if (labels.empty()) return is_condition(term) ? choice_of(term, "1", "0").text : print(term).text;
  if (term->op == Op::constant) return label(term->number);
  if (term->op == Op::select) {
    const Term& then = term->arguments[1];
    const std::string first =
        then->op == Op::constant ? labelled(then) : "(" + labelled(then) + ")";
    return choice_of(term->arguments[0], first, labelled(term->arguments[2])).text;
  }
  if (term->op == Op::lookup) {
    return grundy::format("[{}][{}]", join(term->list, ", ", label),
                          print(term->arguments[0]).text);
  }
  if (labels.size() == 2 || is_condition(term)) {
    return choice_of(is_condition(term) ? term : binary(Op::equal, term, 1), labels[1], labels[0])
        .text;
  }
  return grundy::format("[{}][{}]", join(labels, ", ", std::identity()), print(term).text);
}

std::string Printer::rule(const Term& value, const std::string& function) {
  recurrence_ = function;
  std::string text = dialect_ == Dialect::text && is_condition(value)
                         ? choice_of(value, "1", "0").text
                         : print(value).text;
  recurrence_.clear();
  return text;
}

}  // namespace grundy::pattern
