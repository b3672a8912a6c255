// The one interpreter behind the package, and how Python's threads get at it.
#pragma once

#include <cstddef>
#include <optional>
#include <type_traits>
#include <utility>

#include <nanobind/nanobind.h>

#include <grundy/base/function_ref.hpp>
#include <grundy/language/interpreter.hpp>

namespace grundy::python {

namespace nb = nanobind;

// Runs `work` without the GIL, while no other thread uses the interpreter, under this thread's
// limits. Ctrl-C stops it. It may call back into Python, and so come here again.
void run_erased(FunctionRef<void(Interpreter&)> work);

template <class Work>
auto run(Work work) {
  std::optional<std::invoke_result_t<Work, Interpreter&>> result;
  run_erased([&](Interpreter& interpreter) { result.emplace(work(interpreter)); });
  return std::move(*result);
}

// Each adds its part to the module.
void bind_engine(nb::module_& module);
void bind_games(nb::module_& module);
void bind_tables(nb::module_& module);
void bind_rules(nb::module_& module);
void bind_nimbers(nb::module_& module);

}  // namespace grundy::python
