// Between Python's objects and the language's values. All of this needs the GIL.
#pragma once

#include <cstddef>

#include <grundy/language/value.hpp>

#include "engine.hpp"

namespace grundy::python {

// Takes integers, truth values, strings, paths, fractions, games, and any iterables of them.
Value to_value(nb::handle object, std::size_t depth = 0);

// A game comes as a bare _core.Position, for the package to wrap.
nb::object to_python(const Value& value);

}  // namespace grundy::python
