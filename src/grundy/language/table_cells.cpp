#include <vector>

#include <grundy/heaps/checkpoint.hpp>
#include <grundy/language/heap_table.hpp>
#include <grundy/language/table_cells.hpp>
#include <grundy/solve/questions.hpp>
#include <grundy/solve/value_sum.hpp>

namespace grundy {

Value tabulated(Context& context, const Value& cell) {
  const auto* game = cell.as<Position>();
  if (!game) return cell;
  if (game->kind() == Kind::impartial) return nim_value(context, *game);
  if (game->kind() == Kind::scoring) return score(context, *game);
  return from_game(context, value(context, *game));
}

void for_each_cell_or_stretch(Context& context, TableExpression& table, CellVisitor visit_cell,
                              StretchVisitor visit_stretch,
                              const std::optional<std::string>& checkpoint) {
  const std::optional<HeapRules> heaps = heap_table(table);
  if (!heaps && checkpoint) {
    throw InputError(
        "--checkpoint needs one heap game over its heap, as in 'nim_value(octal(\"0.6\", n))' "
        "n=0..1000");
  }
  if (!heaps) return table.for_each_cell(visit_cell);
  std::vector<std::int64_t> point;
  for (const Range& range : table.ranges()) point.push_back(range.first);
  HeapSolver solver(*heaps);
  with_checkpoint(checkpoint, solver.sequence(), context.limits(), [&] {
    for_each_stretch(solver, table.ranges().back(), context.limits(),
                     [&](std::int64_t first, std::span<const std::uint64_t> values) {
                       point.back() = first;
                       visit_stretch(point, values);
                     });
  });
}

}  // namespace grundy
