#include <algorithm>
#include <span>
#include <utility>

#include <grundy/language/literal.hpp>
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
  Parser(std::string_view source, std::size_t start, const Catalogue& catalogue, Limits& limits)
      : scanner_(source, start), catalogue_(catalogue), ticker_(limits) {}

  Expression whole() {
    Expression tree = comparison();
    if (scanner_.peek() == '*') {
      throw SourceError(scanner_.offset(),
                        "* is a game, not a product; write + before it, or use times(n, G)");
    }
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
      if (scanner_.rest().starts_with("+-") || scanner_.accept("+")) {
        node.operands.push_back(unary());
      } else if (scanner_.accept("-")) {
        node.operands.push_back(negation(offset, unary()));
      } else {
        return node;
      }
    }
  }

  // Every cycle of the recursion passes through here.
  template <class Parse>
  Expression nested(Parse parse) {
    if (++depth_ > max_nesting) {
      throw LimitError("the expression is nested more than {} deep", max_nesting);
    }
    ticker_.tick();
    Expression node = parse();
    --depth_;
    return node;
  }

  Expression unary() {
    return nested([&] {
      const std::size_t offset = scanner_.offset();
      if (auto node = literal(offset)) return std::move(*node);
      if (scanner_.accept("+-")) return plus_minus(offset);
      return scanner_.accept("-") ? negation(offset, unary()) : primary();
    });
  }

  std::optional<Expression> literal(std::size_t offset) {
    Expression node{Node::literal, offset};
    auto read = read_literal(scanner_, [&] { node.operands.push_back(sum()); });
    if (!read) return std::nullopt;
    if (read->is_integer()) return Expression{Node::constant, offset, read->number.numerator()};
    node.literal = std::make_shared<const Literal>(std::move(*read));
    return node;
  }

  Expression plus_minus(std::size_t offset) {
    Expression node{Node::plus_minus, offset};
    if (!scanner_.accept("{")) {
      node.operands.push_back(unary());
    } else if (std::vector<Run> runs = braced_runs(); runs.size() == 1) {
      node.operands = std::move(runs[0].options);
    } else {
      node.operands.push_back(nested([&] { return split_at_most_bars(runs, offset); }));
    }
    return node;
  }

  // Options with commas between them, and the bars that follow.
  struct Run {
    std::vector<Expression> options;
    std::size_t bars_offset = 0;
    std::size_t bars = 0;
  };

  // Reads up to and including the closing brace.
  std::vector<Run> braced_runs() {
    for (std::vector<Run> runs;;) {
      ticker_.tick();
      Run& run = runs.emplace_back();
      if (scanner_.peek() != '|' && scanner_.peek() != '}') {
        do {
          run.options.push_back(sum());
        } while (scanner_.accept(","));
      }
      if (scanner_.accept("}")) return runs;
      if (scanner_.peek() != '|') scanner_.fail_expecting("',', '|' or '}'");
      run.bars_offset = scanner_.offset();
      run.bars = std::min(scanner_.rest().find_first_not_of('|'), scanner_.rest().size());
      scanner_.advance(run.bars);
    }
  }

  // More bars bind more loosely: {3||2|1} is {3|{2|1}}.
  Expression split_at_most_bars(std::span<Run> runs, std::size_t offset) {
    if (runs.size() == 1) throw SourceError(offset, "braces need a | between the players' options");
    const auto last = runs.end() - 1;
    const auto split = std::ranges::max_element(runs.begin(), last, {}, &Run::bars);
    const auto tie = std::ranges::find(split + 1, last, split->bars, &Run::bars);
    if (tie != last) {
      throw SourceError(tie->bars_offset,
                        "it is unclear which bars divide this game; use more "
                        "bars for the outer game, as in {3||2|1}");
    }
    Expression node{Node::braces, offset};
    for (const auto side : {std::span(runs.begin(), split + 1), std::span(split + 1, runs.end())}) {
      Expression& options = node.operands.emplace_back(Expression{Node::list, offset});
      if (side.size() == 1) {
        options.operands = std::move(side[0].options);
      } else {
        options.operands.push_back(nested([&] { return split_at_most_bars(side, offset); }));
      }
    }
    return node;
  }

  Expression primary() {
    const std::size_t offset = scanner_.offset();
    if (scanner_.accept("{")) {
      std::vector<Run> runs = braced_runs();
      return split_at_most_bars(runs, offset);
    }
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
      ticker_.tick();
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
      for (std::size_t i = 0; i < earlier.size(); ++i, ticker_.tick()) {
        node.operands.push_back({Node::constant, offset, earlier[i]});
      }
      node.operands.push_back(std::move(item));
    });
    if (node.operands.empty()) return {Node::constant, offset, std::move(constants).finish()};
    return node;
  }

  Scanner scanner_;
  const Catalogue& catalogue_;
  Ticker ticker_;
  std::size_t depth_ = 0;
};

}  // namespace

Expression parse(std::string_view source, const Catalogue& catalogue, Limits& limits,
                 std::size_t start) {
  return Parser(source, start, catalogue, limits).whole();
}

}  // namespace grundy
