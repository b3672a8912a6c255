#include <utility>

#include <grundy/language/parser.hpp>
#include <grundy/language/scanner.hpp>
#include <grundy/language/source_error.hpp>

namespace grundy {
namespace {

using Node = Expression::Kind;

Expression negation(std::size_t offset, Expression operand) {
  if (const Integer* number = operand.value.as<Integer>();
      operand.kind == Node::constant && number) {
    return {Node::constant, offset, Integer(-*number)};
  }
  Expression node{Node::negation, offset};
  node.operands.push_back(std::move(operand));
  return node;
}

// Recursive descent, with one function for each level of precedence.
class Parser {
 public:
  Parser(std::string_view source, std::size_t start, const Catalogue& catalogue)
      : scanner_(source, start), catalogue_(catalogue) {}

  Expression whole() {
    Expression tree = comparison();
    if (!scanner_.at_end()) scanner_.fail_expecting("an operator or the end of the expression");
    return tree;
  }

 private:
  Expression comparison() {
    Expression left = sum();
    Expression node{Node::comparison, scanner_.offset()};
    for (const std::string_view relation : {"==", "!=", "<=", ">=", "<", ">"}) {
      if (!scanner_.accept(relation)) continue;
      node.text = relation;
      node.operands.push_back(std::move(left));
      node.operands.push_back(sum());
      return node;
    }
    return left;
  }

  Expression sum() {
    Expression first = unary();
    if (scanner_.peek() != '+' && scanner_.peek() != '-') return first;
    Expression node{Node::sum, first.offset};
    node.operands.push_back(std::move(first));
    while (true) {
      const std::size_t offset = scanner_.offset();
      if (scanner_.accept("+")) {
        node.operands.push_back(unary());
      } else if (scanner_.accept("-")) {
        node.operands.push_back(negation(offset, unary()));
      } else {
        return node;
      }
    }
  }

  // Every cycle of the recursion passes through here.
  Expression unary() {
    if (++depth_ > max_nesting) {
      throw LimitError("the expression is nested more than {} deep", max_nesting);
    }
    const std::size_t offset = scanner_.offset();
    Expression node = scanner_.accept("-") ? negation(offset, unary()) : primary();
    --depth_;
    return node;
  }

  Expression primary() {
    const std::size_t offset = scanner_.offset();
    if (auto number = scanner_.integer()) return {Node::constant, offset, std::move(*number)};
    if (auto text = scanner_.string()) return {Node::constant, offset, std::move(*text)};
    if (const auto name = scanner_.name()) {
      if (scanner_.accept("(")) return call(offset, *name);
      return {Node::name, offset, {}, std::string(*name)};
    }
    if (scanner_.accept("[")) return list(offset);
    if (!scanner_.accept("(")) scanner_.fail_expecting("a value");
    Expression inner = comparison();
    if (!scanner_.accept(")")) scanner_.fail_expecting("')'");
    return inner;
  }

  // Calls read_item() for each item up to and including `close`.
  template <class ReadItem>
  void items(std::string_view close, ReadItem read_item) {
    while (!scanner_.accept(close)) {
      read_item();
      if (!scanner_.accept(",") && scanner_.peek() != close[0]) {
        scanner_.fail_expecting(format("',' or '{}'", close));
      }
    }
  }

  Expression call(std::size_t offset, std::string_view name) {
    Expression node{Node::call, offset};
    node.entry = catalogue_.find(name);
    if (!node.entry) throw SourceError(offset, catalogue_.unknown(name));
    items(")", [&] { node.operands.push_back(comparison()); });
    if (const std::size_t count = node.operands.size(); !node.entry->arity.allows(count)) {
      throw SourceError(
          offset, format("{} cannot take {} argument{}; it is written {}", node.entry->name, count,
                         count == 1 ? "" : "s", node.entry->usage));
    }
    return node;
  }

  // A list of constants is built here, so that a long one takes no tree nodes.
  Expression list(std::size_t offset) {
    ListBuilder constants;
    Expression node{Node::list, offset};
    items("]", [&] {
      if (!node.operands.empty()) return node.operands.push_back(comparison());
      if (const auto number = scanner_.list_number()) return constants.push(*number);
      Expression item = comparison();
      if (item.kind == Node::constant) return constants.push(item.value);
      const List earlier = std::exchange(constants, {}).finish();
      for (std::size_t i = 0; i < earlier.size(); ++i) {
        node.operands.push_back({Node::constant, offset, earlier[i]});
      }
      node.operands.push_back(std::move(item));
    });
    if (node.operands.empty()) return {Node::constant, offset, std::move(constants).finish()};
    return node;
  }

  Scanner scanner_;
  const Catalogue& catalogue_;
  std::size_t depth_ = 0;
};

}  // namespace

Expression parse(std::string_view source, const Catalogue& catalogue, std::size_t start) {
  return Parser(source, start, catalogue).whole();
}

}  // namespace grundy
