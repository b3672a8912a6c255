// A table of one heap game over its heap, which the sequence engine fills without evaluating cells.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include <grundy/heaps/heap_solver.hpp>
#include <grundy/language/table.hpp>

namespace grundy {

// Recognises GAME(..., n) and nim_value(GAME(..., n)), where n is the last variable, no other
// argument has it, and no other variable varies.
std::optional<HeapRules> heap_table(TableExpression& table);

// Visits the values of the heaps of the range, a stretch at a time and as soon as they are known.
void for_each_stretch(HeapSolver& solver, const Range& heaps, Limits& limits,
                      FunctionRef<void(std::int64_t first, std::span<const std::uint64_t>)> visit);

}  // namespace grundy
