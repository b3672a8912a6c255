#include <compare>
#include <utility>

#include <grundy/base/error.hpp>
#include <grundy/language/names.hpp>
#include <grundy/language/operators.hpp>
#include <grundy/solve/questions.hpp>
#include <grundy/solve/value_part.hpp>

namespace grundy {
namespace {

Position operand(Context& context, const Value& value, std::string_view verb) {
  auto position = to_position(context, value);
  if (!position)
    throw InputError("only numbers and games can be {}, not {}", verb, describe(value));
  return std::move(*position);
}

const std::string* text_of(const Value& value) {
  return value.as<Symbol>() ? &value.as<Symbol>()->text : value.as<std::string>();
}

bool equal(Context& context, const Value& a, const Value& b) {
  if (a.as<bool>() && b.as<bool>()) return *a.as<bool>() == *b.as<bool>();
  if (a.as<std::string>() && b.as<std::string>()) return *text_of(a) == *text_of(b);
  if (text_of(a) && text_of(b)) return same_name(*text_of(a), *text_of(b));
  if (a.as<List>() && b.as<List>()) {
    const List& first = *a.as<List>();
    const List& second = *b.as<List>();
    bool same = first.size() == second.size();
    for (std::size_t i = 0; same && i < first.size(); ++i)
      same = equal(context, first[i], second[i]);
    return same;
  }
  const auto is_game = [](const Value& value) {
    return value.as<Integer>() || value.as<Position>();
  };
  if (!is_game(a) || !is_game(b)) {
    throw InputError("{} cannot be compared with {}", describe(a), describe(b));
  }
  return std::is_eq(order(context, a, b));
}

}  // namespace

std::partial_ordering order(Context& context, const Value& a, const Value& b) {
  if (a.as<Integer>() && b.as<Integer>()) return a.as<Integer>()->compare(*b.as<Integer>()) <=> 0;
  const Value difference = add(context, operand(context, a, "compared"),
                               negate(context, operand(context, b, "compared")));
  const Outcome winner = outcome(context, *difference.as<Position>());
  if (winner.left == Result::loss && winner.right == Result::loss) {
    return std::partial_ordering::equivalent;
  }
  if (winner.left == Result::draw || winner.right == Result::draw) {
    throw InputError("these games cannot be compared, since their difference can be drawn");
  }
  if (winner.left == winner.right) return std::partial_ordering::unordered;
  return winner.left > winner.right ? std::partial_ordering::greater : std::partial_ordering::less;
}

Value add(Context& context, Value a, const Value& b) {
  if (a.as<Integer>() && b.as<Integer>()) return Integer(*a.as<Integer>() + *b.as<Integer>());
  if (!a.as<Position>()) a = operand(context, a, "added");
  std::get<Position>(a) += operand(context, b, "added");
  return a;
}

Value negate(Context& context, const Value& value) {
  if (const auto* number = value.as<Integer>()) return Integer(-*number);
  return negative(operand(context, value, "negated"));
}

bool holds(Context& context, const Value& a, std::string_view relation, const Value& b) {
  if (relation == "==" || relation == "!=") return equal(context, a, b) == (relation == "==");
  const std::partial_ordering ordering = order(context, a, b);
  if (std::is_eq(ordering)) return relation.ends_with('=');
  return relation.starts_with('<') ? std::is_lt(ordering) : std::is_gt(ordering);
}

}  // namespace grundy
