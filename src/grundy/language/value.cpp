#include <grundy/algebra/algebra.hpp>
#include <grundy/language/value.hpp>
#include <grundy/solve/questions.hpp>
#include <grundy/solve/value_part.hpp>

namespace grundy {

std::string to_expression(const Value& value) {
  if (const auto* integer = value.as<Integer>()) return to_string(*integer);
  if (const auto* truth = value.as<bool>()) return *truth ? "true" : "false";
  if (const auto* text = value.as<std::string>()) return quote(*text);
  if (const auto* symbol = value.as<Symbol>()) return symbol->text;
  if (const auto* position = value.as<Position>()) return position->expression();
  const List& list = *value.as<List>();
  std::string text = "[";
  for (std::size_t i = 0; i < list.size(); ++i) {
    if (text.size() > std::size_t{1} << 30) throw LimitError("the list is too long to print");
    if (i > 0) text += ", ";
    const auto number = list.small(i);
    text += number ? to_string(*number) : to_expression(list[i]);
  }
  return text + ']';
}

std::string show(Context& context, const Value& value, std::size_t enough) {
  const auto* position = value.as<Position>();
  return position ? value_text(context, *position, Effort::full, enough) : to_expression(value);
}

std::string describe(const Value& value) {
  if (const auto* list = value.as<List>(); list && list->size() > 8) return "a long list";
  std::string text = excerpt(to_expression(value));
  if (value.as<std::string>()) return "the string " + text;
  if (value.as<List>()) return "the list " + text;
  if (value.as<Position>()) return "the game " + text;
  return text;
}

Value from_game(Context& context, Game game) {
  if (auto integer = algebra_of(context).as_integer(game)) return std::move(*integer);
  return value_position(context, game);
}

std::optional<Position> to_position(Context& context, const Value& value) {
  if (const auto* position = value.as<Position>()) return *position;
  if (const auto* integer = value.as<Integer>()) {
    return value_position(context, algebra_of(context).number(*integer));
  }
  return std::nullopt;
}

}  // namespace grundy
