#include <algorithm>
#include <limits>

#include <grundy/pattern/evaluator.hpp>

namespace grundy::pattern {
namespace {

constexpr Wide largest_argument = std::numeric_limits<Number>::max();

}  // namespace

std::optional<Wide> Evaluator::operator()(const Point& point) {
  is_defined_ = true;
  const Wide result = value(*term_, point);
  return is_defined_ ? std::optional(result) : std::nullopt;
}

Wide Evaluator::undefined() {
  is_defined_ = false;
  return 0;
}

Wide Evaluator::value(const Node& node, const Point& point) {
  const auto argument = [&](std::size_t i) { return value(*node.arguments[i], point); };
  switch (node.op) {
    case Op::constant:
      return node.number;
    case Op::variable:
      return point[node.number];
    case Op::named:
      return argument(0);
    case Op::both:
      return argument(0) != 0 && argument(1) != 0;
    case Op::either:
      return argument(0) != 0 || argument(1) != 0;
    case Op::select:
      return argument(argument(0) != 0 ? 1 : 2);
    case Op::nth_smallest: {
      std::vector<Wide> values(node.arguments.size());
      for (std::size_t i = 0; i < values.size(); ++i) values[i] = argument(i);
      std::ranges::sort(values);
      return values[node.number];
    }
    default:
      return node.arguments.size() == 1 ? of_one_argument(node, argument(0))
                                        : of_two_arguments(node.op, argument(0), argument(1));
  }
}

Wide Evaluator::of_two_arguments(Op op, Wide a, Wide b) {
  Wide result = 0;
  switch (op) {
    case Op::equal:
      return a == b;
    case Op::not_equal:
      return a != b;
    case Op::less:
      return a < b;
    case Op::less_equal:
      return a <= b;
    case Op::add:
      return __builtin_add_overflow(a, b, &result) ? undefined() : result;
    case Op::subtract:
    case Op::distance:
      return __builtin_sub_overflow(a, b, &result) ? undefined() : calculate(op, a, b);
    case Op::multiply:
      return __builtin_mul_overflow(a, b, &result) ? undefined() : result;
    default:
      return is_defined(op, a, b) ? calculate(op, a, b) : undefined();
  }
}

Wide Evaluator::of_one_argument(const Node& node, Wide x) {
  if (!is_defined_ || x > largest_argument || x < -largest_argument) return undefined();
  const auto n = static_cast<Number>(x);
  switch (node.op) {
    case Op::among:
    case Op::not_among:
      return std::ranges::binary_search(node.list, n) == (node.op == Op::among);
    case Op::lookup:
      return n >= 0 && n < std::ssize(node.list) ? node.list[n] : undefined();
    case Op::times_root:
      return times_root(x, node.number);
    case Op::apply:
      return apply(*node.recurrence, n);
    case Op::recur:
      return apply(*current_, n);
    case Op::count_terms:
    case Op::is_term: {
      std::vector<Wide>& terms = terms_[node.sequence.get()];
      if (terms.empty()) terms = terms_past(*node.sequence, largest_argument).value_or(terms);
      if (terms.empty()) return undefined();
      if (node.op == Op::is_term) return std::ranges::binary_search(terms, x);
      return std::ranges::upper_bound(terms, x) - terms.begin();
    }
    default: {
      const std::optional<Number> result = arithmetic_(node.op, n);
      return result ? *result : undefined();
    }
  }
}

// Past the initial values every rule calls smaller arguments only, by a constant factor or within
// one block of its modulus, so the depth is logarithmic.
Wide Evaluator::apply(const Recurrence& recurrence, Number n) {
  if (n < recurrence.first) return undefined();
  if (n - recurrence.first < std::ssize(recurrence.initial)) {
    return recurrence.initial[n - recurrence.first];
  }
  if (const auto known = applied_.find({&recurrence, n}); known != applied_.end()) {
    return known->second;
  }
  const auto rule = std::ranges::find_if(
      recurrence.rules, [&](const Recurrence::Rule& r) { return n % r.modulus == r.residue; });
  current_ = &recurrence;
  const Wide result = value(*rule->value, {n / rule->modulus});
  if (is_defined_) applied_.emplace(std::pair(&recurrence, n), result);
  return result;
}

}  // namespace grundy::pattern
