// What the fuzz targets share. Each NAME.cpp defines fuzz(), and becomes the program fuzz_NAME.
#pragma once

#include <string>
#include <string_view>

#include <grundy/base/function_ref.hpp>
#include <grundy/language/interpreter.hpp>

namespace grundy::fuzzing {

// The target. It may throw InputError or LimitError; any other exception is a finding.
void fuzz(std::string_view input);

// Limits that keep one input short, so that a run which outlasts them by far is a finding.
Settings tight_settings();

// Ends the program with a finding unless the condition holds.
void require(bool condition, std::string_view what);

// Runs `work` on text that the product wrote itself, so an InputError is a finding too.
void accepted(FunctionRef<void()> work);

// Removes the first byte, and gives it modulo `count`.
std::size_t take_choice(std::string_view& input, std::size_t count);

// The path of a file in memory that now holds these bytes.
std::string file_holding(std::string_view bytes);

// Checks that the position and some options read back with as many moves, and solves it.
void exercise(Interpreter& interpreter, const Position& position);

}  // namespace grundy::fuzzing
