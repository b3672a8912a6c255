#include "engine.hpp"

#include <chrono>
#include <mutex>
#include <tuple>

#include <nanobind/stl/optional.h>
#include <nanobind/stl/tuple.h>

#include <grundy/base/memory.hpp>

namespace grundy::python {
namespace {

// The timeout, the memory and the threads.
using Bounds = std::tuple<std::optional<double>, std::optional<std::size_t>, unsigned>;

// Leaves the signal handler's exception set, for the call to raise.
bool was_interrupted() {
  const nb::gil_scoped_acquire gil;
  return PyErr_Occurred() != nullptr || PyErr_CheckSignals() != 0;
}

struct Engine {
  std::recursive_timed_mutex mutex;
  Interpreter interpreter{{.interrupted = was_interrupted}};
  Bounds applied = {{}, {}, 1};
  Bounds shared = applied;  // guarded by the GIL
  int depth = 0;

  void apply(const Bounds& bounds) {
    if (bounds == applied) return;
    const auto [timeout, memory, threads] = bounds;
    // Tables are made for a number of threads, and what they hold counts against a new limit.
    if (threads != std::get<2>(applied) || memory != std::get<1>(applied))
      interpreter.context().drop_caches();
    interpreter.context().limits().configure({timeout, memory, threads, was_interrupted});
    applied = bounds;
  }
};

// Never destroyed, since Python objects that refer to it may outlive the module.
Engine& engine() {
  static Engine& one = *new Engine;
  return one;
}

thread_local std::optional<Bounds> own_bounds;

void lock_interruptibly(std::unique_lock<std::recursive_timed_mutex>& lock) {
  while (!lock.try_lock_for(std::chrono::milliseconds(20))) {
    if (was_interrupted()) throw Interrupted();
  }
}

}  // namespace

void run_erased(FunctionRef<void(Interpreter&)> work) {
  Engine& self = engine();
  const Bounds bounds = own_bounds.value_or(self.shared);
  const nb::gil_scoped_release released;
  std::unique_lock lock(self.mutex, std::defer_lock);
  lock_interruptibly(lock);
  if (self.depth > 0) return work(self.interpreter);

  self.apply(bounds);
  self.interpreter.context().limits().start();
  self.depth = 1;
  try {
    work(self.interpreter);
    self.depth = 0;
  } catch (const LimitError&) {
    self.depth = 0;
    self.interpreter.context().drop_caches();
    throw;
  } catch (...) {
    self.depth = 0;
    throw;
  }
}

void bind_engine(nb::module_& module) {
  const nb::exception<Error> error(module, "Error");
  const nb::exception<InputError> input(module, "InputError",
                                        nb::make_tuple(error, nb::handle(PyExc_ValueError)));
  const nb::exception<LimitError> limit(module, "LimitError", error);
  nb::register_exception_translator([](const std::exception_ptr& thrown, void* /*payload*/) {
    try {
      std::rethrow_exception(thrown);
    } catch (const Interrupted&) {
      if (!PyErr_Occurred()) PyErr_SetNone(PyExc_KeyboardInterrupt);
    } catch (const SystemError& failure) {
      PyErr_SetString(PyExc_OSError, failure.what());
    }
  });

  module.def("limits", [] { return own_bounds.value_or(engine().shared); });
  module.def("memory_for_each", [](std::size_t processes) {
    const Limits whole;
    return resident_memory() + whole.memory_left() / processes;
  });
  module.def("set_shared_limits", [](const Bounds& bounds) { engine().shared = bounds; });
  module.def(
      "swap_own_limits",
      [](const std::optional<Bounds>& bounds) { return std::exchange(own_bounds, bounds); },
      nb::arg("limits").none());
}

}  // namespace grundy::python

NB_MODULE(_core, module) {
  using namespace grundy::python;
  nb::set_leak_warnings(false);  // the engine is left for the system to free
  module.attr("version") = GRUNDY_VERSION;
  bind_engine(module);
  bind_games(module);
  bind_tables(module);
  bind_rules(module);
  bind_nimbers(module);
}
