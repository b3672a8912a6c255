// Lists read from files. docs/files.md says what each accepts.
#pragma once

#include <string>

#include <grundy/base/limits.hpp>
#include <grundy/language/value.hpp>

namespace grundy {

// What the user says that the first line is, where the file alone does not tell.
enum class FirstLine { unknown, header, counts, data };

List read_numbers(const std::string& path, FirstLine first_line, Limits& limits);

// Rows of two vertices, or all of three with a colour if any edge has one.
List read_edges(const std::string& path, FirstLine first_line, Limits& limits);

}  // namespace grundy
