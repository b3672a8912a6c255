// Any small expression in the variables, with a few cases.
#include <grundy/pattern/kind.hpp>
#include <grundy/pattern/synthesis/synthesis.hpp>

namespace grundy::pattern {

Term fit_expression(const Table& table, Search& search) {
  return synthesise(table, {}, Effort::thorough, search);
}

}  // namespace grundy::pattern
