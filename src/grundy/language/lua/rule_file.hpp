// Games defined in Lua. docs/rules.md is the manual.
#pragma once

#include <string>
#include <string_view>

#include <grundy/language/interpreter.hpp>

namespace grundy {

// Runs a rule file and adds the games that it defines to the language. Throws InputError, with the
// file and the line, if it is at fault.
void load_rule_file(Interpreter& interpreter, const std::string& path);

// The same for text that is at hand. Errors call it `name`.
void load_rules(Interpreter& interpreter, std::string_view source, const std::string& name);

}  // namespace grundy
