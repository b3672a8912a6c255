// An expression over ranges, as the pattern finder's source of cells.
#pragma once

#include <grundy/language/table.hpp>
#include <grundy/pattern/source.hpp>

namespace grundy {

// Both arguments must outlive the source.
pattern::Source pattern_source(Context& context, TableExpression& expression);

}  // namespace grundy
