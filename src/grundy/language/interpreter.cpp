#include <grundy/language/interpreter.hpp>
#include <grundy/language/parser.hpp>
#include <grundy/language/scanner.hpp>
#include <grundy/language/source_error.hpp>

namespace grundy {
namespace {

struct Assignment {
  std::string_view name;  // empty if the line assigns nothing
  std::size_t expression_offset = 0;
};

Assignment assignment_in(std::string_view source) {
  Scanner scanner(source, 0);
  const auto name = scanner.name();
  if (!name || scanner.accept("==") || !scanner.accept("=")) return {};
  return {*name, scanner.offset()};
}

}  // namespace

Value Interpreter::evaluate(std::string_view source) {
  return evaluate(source, [](const Expression& /*tree*/) {});
}

Value Interpreter::evaluate(std::string_view source, FunctionRef<void(const Expression&)> inspect) {
  try {
    const Assignment assignment = assignment_in(source);
    const Expression tree =
        parse(source, catalogue_, context_.limits(), assignment.expression_offset);
    inspect(tree);
    Value value = grundy::evaluate(context_, catalogue_, scope_, tree);
    if (!assignment.name.empty()) scope_[assignment.name] = value;
    return value;
  } catch (const SourceError& error) {
    throw error.shown_in(source);
  }
}

Position Interpreter::position(std::string_view source) {
  const Value value = evaluate(source);
  auto position = to_position(context_, value);
  if (!position) throw InputError("the expression must be a game, but gives {}", describe(value));
  return std::move(*position);
}

bool is_assignment(std::string_view source) { return !assignment_in(source).name.empty(); }

}  // namespace grundy
