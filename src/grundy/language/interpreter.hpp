// The language as front ends use it: text in, values out.
#pragma once

#include <string_view>
#include <utility>

#include <grundy/base/context.hpp>
#include <grundy/language/catalogue.hpp>
#include <grundy/language/evaluator.hpp>

namespace grundy {

class Interpreter {
 public:
  explicit Interpreter(Settings settings = {}) : context_(std::move(settings)) {}

  Context& context() { return context_; }
  Catalogue& catalogue() { return catalogue_; }
  Scope& scope() { return scope_; }

  // Evaluates an expression or an assignment `name = expression`. An InputError shows the source
  // with a caret.
  Value evaluate(std::string_view source);

  // The same, and shows `inspect` the expression's syntax tree.
  Value evaluate(std::string_view source, FunctionRef<void(const Expression&)> inspect);

  // The same, for an expression that must be a game.
  Position position(std::string_view source);

 private:
  Context context_;
  Catalogue catalogue_;
  Scope scope_;
};

// Whether the line has the form `name = expression`.
bool is_assignment(std::string_view source);

}  // namespace grundy
