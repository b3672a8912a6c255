// From a syntax tree to a value.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <grundy/language/catalogue.hpp>
#include <grundy/language/expression.hpp>

namespace grundy {

// Variables and their values.
class Scope {
 public:
  // Null if the name is not bound.
  const Value* find(std::string_view name) const;

  // The variable's value, to be assigned; it is bound if it was not. The reference holds until
  // another variable is bound. Throws InputError if `name` cannot be a variable.
  Value& operator[](std::string_view name);

  std::vector<std::string_view> names() const;

 private:
  std::vector<std::pair<std::string, Value>> variables_;
};

// Throws SourceError on bad input.
Value evaluate(Context& context, const Catalogue& catalogue, const Scope& scope,
               const Expression& expression);

}  // namespace grundy
