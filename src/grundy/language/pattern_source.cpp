#include <algorithm>

#include <grundy/games/heap/take_and_break.hpp>
#include <grundy/heaps/heap_solver.hpp>
#include <grundy/language/names.hpp>
#include <grundy/language/pattern_source.hpp>
#include <grundy/language/table_cells.hpp>

namespace grundy {
namespace {

constexpr pattern::Number most_heaps_for_proof = 1 << 23;

pattern::Entry entry_for(const Integer& n) {
  if (const auto word = narrow<pattern::Number>(n)) return *word;
  throw LimitError("the values in a pattern's table must fit in 64 bits");
}

pattern::Entry entry_for(Context& context, const Value& value) {
  const Value plain = tabulated(context, value);
  if (const auto* n = plain.as<Integer>()) return entry_for(*n);
  if (const auto* truth = plain.as<bool>()) return *truth ? "true" : "false";
  if (const auto* symbol = plain.as<Symbol>()) return symbol->text;
  throw InputError(
      "a pattern is sought among integers or outcomes, but the expression gives {}; try "
      "outcome(...)",
      describe(value));
}

bool mentions(const Expression& node, std::string_view variable) {
  if (node.kind == Expression::Kind::name) return same_name(node.text, variable);
  return std::ranges::any_of(
      node.operands, [&](const Expression& operand) { return mentions(operand, variable); });
}

// The game in nim_value(game(..., n)) or outcome(game(..., n)), if n is nowhere else in it.
const Expression* game_of_one_heap(const Expression& tree, std::string_view variable) {
  const auto is_call = [](const Expression& node) {
    return node.kind == Expression::Kind::call && !node.operands.empty();
  };
  if (!is_call(tree)) return nullptr;
  const bool asks = tree.entry->name == "nim_value" || tree.entry->name == "outcome";
  const Expression& game = asks && tree.operands.size() == 1 ? tree.operands[0] : tree;
  if (!is_call(game) || game.operands.back().kind != Expression::Kind::name ||
      !mentions(game.operands.back(), variable)) {
    return nullptr;
  }
  const auto uses = std::ranges::count_if(
      game.operands, [&](const Expression& e) { return mentions(e, variable); });
  return uses == 1 ? &game : nullptr;
}

// The period of a take-and-break game's nim values, where the heaps up to `last` prove one.
std::optional<pattern::Proof> prove_period(Context& context, TableExpression& expression,
                                           pattern::Number last) {
  const std::vector<Range>& ranges = expression.ranges();
  const Range& range =
      *std::ranges::find_if(ranges, [](const Range& r) { return r.first < r.last; });
  const Expression* game = game_of_one_heap(expression.tree(), range.name);
  if (!game || range.first < 0 || last > most_heaps_for_proof) return std::nullopt;
  std::vector<std::int64_t> corner(ranges.size());
  std::ranges::transform(ranges, corner.begin(), &Range::last);
  const Value value = expression.at(corner, *game);
  const std::optional<HeapRules> rules =
      value.as<Position>() ? heap_rules_of(*value.as<Position>()) : std::nullopt;
  if (!rules) return std::nullopt;
  HeapSolver& solver = heap_solver(context, *rules);
  solver.seek_period(last + 1, context.limits());
  const std::optional<Period>& period = solver.period();
  if (!period) return std::nullopt;
  return pattern::Proof{static_cast<pattern::Number>(period->preperiod),
                        static_cast<pattern::Number>(period->period),
                        static_cast<pattern::Number>(period->saltus), std::string(period->theorem)};
}

}  // namespace

pattern::Source pattern_source(Context& context, TableExpression& expression) {
  pattern::Source source;
  for (const Range& range : expression.ranges())
    source.axes.push_back({range.name, range.first, range.last});
  source.entry = [&](std::span<const pattern::Number> point) {
    return entry_for(context, expression.at(point));
  };
  source.prove = [&](pattern::Number last) { return prove_period(context, expression, last); };
  return source;
}

}  // namespace grundy
