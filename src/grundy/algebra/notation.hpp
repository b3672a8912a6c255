// Values as text, in CGSuite's notation. The expression language reads it back.
#pragma once

#include <cstddef>
#include <string>

#include <grundy/algebra/algebra.hpp>

namespace grundy {

// The text depends on the value alone. It can be exponentially longer than the stored form, so
// writing stops soon after `enough` characters.
std::string to_string(Algebra& algebra, Game g, std::size_t enough = std::string::npos);

// Sorts values in the order in which options are written.
void sort_for_display(Algebra& algebra, Games& games);

}  // namespace grundy
