#include <algorithm>
#include <array>

#include <grundy/games/heap/take_and_break.hpp>
#include <grundy/language/heap_table.hpp>
#include <grundy/language/names.hpp>

namespace grundy {
namespace {

bool is_variable(const Expression& node, std::string_view name) {
  return node.kind == Expression::Kind::name && same_name(node.text, name);
}

// The parser bounds the depth of the tree.
std::size_t uses(const Expression& node, std::string_view name) {
  std::size_t count = is_variable(node, name);
  for (const Expression& operand : node.operands) count += uses(operand, name);
  return count;
}

}  // namespace

std::optional<HeapRules> heap_table(TableExpression& table) {
  // With larger amounts, a subtraction game has better methods than a value for each heap.
  constexpr std::uint64_t largest_take = 1 << 24;
  const Range& heaps = table.ranges().back();
  std::vector<std::int64_t> point;
  for (const Range& range : table.ranges()) {
    if (&range != &heaps && range.first != range.last) return std::nullopt;
    point.push_back(range.first);
  }
  const Expression& tree = table.tree();
  const bool is_nim_value = tree.kind == Expression::Kind::call && tree.entry->name == "nim_value";
  const Expression& game = is_nim_value ? tree.operands[0] : tree;
  if (game.kind != Expression::Kind::call || game.operands.empty() ||
      !is_variable(game.operands.back(), heaps.name) || uses(game, heaps.name) != 1) {
    return std::nullopt;
  }
  const Value first = table.at(point, game);
  std::optional<HeapRules> rules =
      first.as<Position>() ? heap_rules_of(*first.as<Position>()) : std::nullopt;
  if (!rules || rules->largest_take() > largest_take) return std::nullopt;
  return rules;
}

void for_each_stretch(HeapSolver& solver, const Range& heaps, Limits& limits,
                      FunctionRef<void(std::int64_t, std::span<const std::uint64_t>)> visit) {
  const std::size_t end = static_cast<std::size_t>(heaps.last) + 1;
  solver.nim_value(heaps.first, limits);
  std::array<std::uint64_t, 2048> buffer{};
  for (auto heap = static_cast<std::size_t>(heaps.first); heap < end;) {
    if (heap >= solver.sequence().size()) {
      solver.cover(std::min(end, heap + std::clamp<std::size_t>(heap / 8, 64, 1 << 22)), limits,
                   end);
    }
    const std::size_t known = solver.period() ? end : std::min(end, solver.sequence().size());
    const std::span<std::uint64_t> values(buffer.data(), std::min(buffer.size(), known - heap));
    solver.known_values(heap, values);
    visit(static_cast<std::int64_t>(heap), values);
    heap += values.size();
    if (solver.period()) {
      limits.report("heaps", heap - heaps.first, end - heaps.first);
    } else {
      limits.check();
    }
  }
}

}  // namespace grundy
