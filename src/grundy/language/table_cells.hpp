// The cells of a table, by the quickest path.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include <grundy/language/table.hpp>

namespace grundy {

// What a cell counts as: an impartial game as its nim value, a scoring game as its score, and any
// other game as its canonical form, which may be an integer.
Value tabulated(Context& context, const Value& cell);

using CellVisitor = FunctionRef<void(std::span<const std::int64_t> point, const Value& cell)>;

// The nim values at a point and at those after it in the last variable.
using StretchVisitor =
    FunctionRef<void(std::span<const std::int64_t> first, std::span<const std::uint64_t> values)>;

// A table of one heap game comes from the sequence engine in stretches; any other, cell by cell.
// Only the former can have a checkpoint.
void for_each_cell_or_stretch(Context& context, TableExpression& table, CellVisitor visit_cell,
                              StretchVisitor visit_stretch,
                              const std::optional<std::string>& checkpoint = {});

}  // namespace grundy
