// From a syntax tree to a value.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include <grundy/language/catalogue.hpp>
#include <grundy/language/expression.hpp>
#include <grundy/language/names.hpp>

namespace grundy {

// Variables and their values.
class Scope {
 public:
  // Null if the name is not bound.
  const Value* find(std::string_view name) const;

  // The variable's value, to be assigned; it is bound if it was not. Throws InputError if `name`
  // cannot be a variable.
  Value& operator[](std::string_view name);

  std::vector<std::string_view> names() const;

 private:
  std::map<std::string, Value, NameOrder> variables_;
};

// Throws SourceError on bad input.
Value evaluate(Context& context, const Catalogue& catalogue, const Scope& scope,
               const Expression& expression);

}  // namespace grundy
