#include <algorithm>

#include <grundy/algebra/operators.hpp>
#include <grundy/language/literal.hpp>
#include <grundy/language/names.hpp>
#include <grundy/language/source_error.hpp>

namespace grundy {
namespace {

std::string_view leading(std::string_view text, std::string_view characters) {
  return text.substr(0, text.find_first_not_of(characters));
}

std::string_view digits(std::string_view text) { return leading(text, "0123456789"); }

// Each function reads its piece from the front of `text`. Unlike the scanner, they skip no space.

std::optional<Integer> take_integer(std::string_view& text) {
  const std::string_view number = digits(text);
  text.remove_prefix(number.size());
  return parse_integer(number);
}

Dyadic take_number(std::string_view& text, std::size_t offset) {
  const bool negative = text.starts_with('-') && !digits(text.substr(1)).empty();
  text.remove_prefix(negative);
  auto numerator = take_integer(text);
  if (!numerator) return {};
  if (negative) *numerator = -*numerator;
  if (!text.substr(leading(text, " ").size()).starts_with('/')) return *numerator;
  text.remove_prefix(text.find('/') + 1);
  text.remove_prefix(leading(text, " ").size());
  const auto denominator = take_integer(text);
  if (!denominator) throw SourceError(offset, "a fraction needs digits after the /");
  if (*denominator == 0) throw SourceError(offset, "a fraction cannot have 0 as its denominator");
  const auto number = Dyadic::from_fraction(*numerator, *denominator);
  if (!number) {
    throw SourceError(offset,
                      "this fraction is not the value of a short game: its denominator "
                      "must be a power of 2");
  }
  return *number;
}

void take_arrows(std::string_view& text, std::size_t offset, Literal& literal) {
  literal.negated = spells_literal(text.substr(0, name_length(text)));
  const std::size_t arrows = leading(text, literal.negated ? "vV" : "^").size();
  text.remove_prefix(arrows);
  literal.count = arrows;
  if (arrows != 1) return;
  if (const auto count = take_integer(text)) {
    literal.count = *count;
    return;
  }
  for (const std::string_view brackets : {"<>", "[]"}) {
    if (!text.starts_with(brackets[0])) continue;
    std::string_view inside = text.substr(1);
    const auto count = take_integer(inside);
    if (!count || !inside.starts_with(brackets[1])) return;
    if (*count == 0) throw SourceError(offset, "the powers of up are counted from 1");
    literal.middle = brackets == "<>" ? Literal::Middle::up_power : Literal::Middle::up_power_sum;
    literal.count = *count;
    text = inside.substr(1);
    return;
  }
}

}  // namespace

bool spells_literal(std::string_view name) {
  const std::size_t arrows = leading(name, "vV").size();
  return arrows > 0 &&
         (arrows == name.size() || (arrows == 1 && digits(name.substr(1)) == name.substr(1)));
}

std::optional<Literal> read_literal(Scanner& scanner, FunctionRef<void()> read_subscript) {
  const std::size_t offset = scanner.offset();
  std::string_view text = scanner.rest();
  const auto catch_up = [&] { scanner.advance(scanner.rest().size() - text.size()); };
  Literal literal;
  literal.number = take_number(text, offset);
  const bool is_miny = same_name(text.substr(0, 5), "miny(");
  if (is_miny || same_name(text.substr(0, 5), "tiny(")) {
    literal.middle = Literal::Middle::tiny;
    literal.negated = is_miny;
    text.remove_prefix(5);
    catch_up();
    read_subscript();
    if (scanner.peek() != ')') scanner.fail_expecting("')'");
    text = scanner.rest().substr(1);
  } else {
    take_arrows(text, offset, literal);
  }
  if (text.starts_with('*')) {
    text.remove_prefix(1);
    literal.nimber = take_integer(text).value_or(1);
  }
  if (text.size() == scanner.rest().size()) return std::nullopt;
  catch_up();
  return literal;
}

Game literal_value(Context& context, const Literal& literal, Game subscript) {
  Algebra& algebra = algebra_of(context);
  const auto middle = [&] {
    if (literal.middle == Literal::Middle::tiny) return tiny(algebra, subscript);
    if (literal.middle == Literal::Middle::ups) return algebra.up_star({literal.count, 0});
    return literal.middle == Literal::Middle::up_power ? up_power(algebra, literal.count)
                                                       : up_power_sum(algebra, literal.count);
  }();
  return algebra.sum({algebra.number(literal.number),
                      literal.negated ? algebra.negate(middle) : middle,
                      algebra.nimber(literal.nimber)});
}

}  // namespace grundy
