#include <boost/container/small_vector.hpp>

#include <grundy/language/evaluator.hpp>
#include <grundy/language/literal.hpp>
#include <grundy/language/names.hpp>
#include <grundy/language/operators.hpp>
#include <grundy/language/source_error.hpp>
#include <grundy/solve/value_part.hpp>
#include <grundy/solve/value_sum.hpp>

namespace grundy {
namespace {

class Evaluator {
 public:
  Evaluator(Context& context, const Catalogue& catalogue, const Scope& scope)
      : context_(context), catalogue_(catalogue), scope_(scope) {}

  Value operator()(const Expression& node) const {
    // Any node may copy a large position. The few of a table's row are spared the check.
    if (node.kind != Expression::Kind::constant && ++nodes_ > unchecked_nodes)
      context_.limits().check();
    return placing_errors(node.offset, [&] { return dispatch(node); });
  }

 private:
  static constexpr std::size_t unchecked_nodes = 8;

  Value dispatch(const Expression& node) const {
    switch (node.kind) {
      case Expression::Kind::constant:
        return node.value;
      case Expression::Kind::literal:
        return literal(node);
      case Expression::Kind::braces: {
        std::vector<Position> left = games(node.operands[0]);
        return braces(std::move(left), games(node.operands[1]));
      }
      case Expression::Kind::plus_minus:
        return plus_minus(games(node));
      case Expression::Kind::name:
        return name(node.text);
      case Expression::Kind::call:
        return call(node);
      case Expression::Kind::list:
        return list(node);
      case Expression::Kind::sum:
        return sum(node);
      case Expression::Kind::negation:
        return negate(context_, (*this)(node.operands[0]));
      case Expression::Kind::comparison:
        break;
    }
    const Value left = (*this)(node.operands[0]);
    return holds(context_, left, node.text, (*this)(node.operands[1]));
  }

  // The operands, which must be games.
  std::vector<Position> games(const Expression& node) const {
    std::vector<Position> positions;
    for (const Expression& operand : node.operands) {
      const Value value = (*this)(operand);
      auto position = to_position(context_, value);
      if (!position) throw SourceError(operand.offset, "expected a game, not " + describe(value));
      positions.push_back(std::move(*position));
    }
    return positions;
  }

  Value literal(const Expression& node) const {
    const Game subscript = node.operands.empty() ? Game{} : value(context_, games(node)[0]);
    return from_game(context_, literal_value(context_, *node.literal, subscript));
  }

  Value name(const std::string& name) const {
    if (const Value* value = scope_.find(name)) return *value;
    if (same_name(name, "true") || same_name(name, "false")) return same_name(name, "true");
    // Only capitals are outcomes, so that a forgotten variable n gets a plain message.
    if (name.size() == 1 && std::string_view("NPLRD").find(name) != std::string_view::npos) {
      return Symbol{name};
    }
    if (const Entry* entry = catalogue_.find(name)) {
      throw InputError("{} needs arguments; it is written {}", entry->name, entry->usage);
    }
    std::vector<std::string_view> known = scope_.names();
    for (const std::string_view other : catalogue_.names()) known.push_back(other);
    throw InputError("there is no variable named {}{}", excerpt(name), suggestion(name, known));
  }

  Value call(const Expression& node) const {
    boost::container::small_vector<Value, 4> arguments;
    for (const Expression& operand : node.operands) arguments.push_back((*this)(operand));
    try {
      return node.entry->call(Call(context_, *node.entry, {arguments.data(), arguments.size()}));
    } catch (const ArgumentError& error) {
      throw SourceError(node.operands.at(error.index()).offset, error.what());
    }
  }

  Value list(const Expression& node) const {
    ListBuilder items;
    for (const Expression& operand : node.operands) items.push((*this)(operand));
    return std::move(items).finish();
  }

  Value sum(const Expression& node) const {
    Value total = (*this)(node.operands[0]);
    for (const Expression& term : std::span(node.operands).subspan(1)) {
      total = placing_errors(term.offset,
                             [&] { return add(context_, std::move(total), (*this)(term)); });
    }
    return total;
  }

  Context& context_;
  const Catalogue& catalogue_;
  const Scope& scope_;
  mutable std::size_t nodes_ = 0;
};

}  // namespace

const Value* Scope::find(std::string_view name) const {
  const auto found = variables_.find(name);
  return found == variables_.end() ? nullptr : &found->second;
}

Value& Scope::operator[](std::string_view name) {
  if (name.empty() || name_length(name) != name.size() || same_name(name, "true") ||
      same_name(name, "false") || spells_literal(name)) {
    throw InputError("{} cannot be a variable", quote(excerpt(name)));
  }
  return variables_[lower_case(name)];
}

std::vector<std::string_view> Scope::names() const {
  std::vector<std::string_view> names;
  names.reserve(variables_.size());
  for (const auto& variable : variables_) names.emplace_back(variable.first);
  return names;
}

Value evaluate(Context& context, const Catalogue& catalogue, const Scope& scope,
               const Expression& expression) {
  return Evaluator(context, catalogue, scope)(expression);
}

}  // namespace grundy
