// A scatter plot of a table in one variable, or a map of one in two.
#pragma once

#include <optional>
#include <string>

#include <grundy/language/table.hpp>

namespace grundy {

// An SVG document. A game counts as its nim value, its score or the number that it equals, and
// otherwise as a label. Throws InputError unless one or two of the variables vary.
std::string table_picture(Context& context, TableExpression& table, const std::string& title,
                          const std::optional<std::string>& checkpoint = {});

}  // namespace grundy
