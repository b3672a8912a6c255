// Everything that outlives one question: the limits, and whatever the layers above keep.
#pragma once

#include <memory>
#include <type_traits>
#include <typeindex>
#include <utility>
#include <vector>

#include <grundy/base/limits.hpp>

namespace grundy {

// One thread asks questions of a context at a time; the solvers may start others.
class Context {
 public:
  explicit Context(Settings settings = {}) : limits_(std::move(settings)) {}
  Context(const Context&) = delete;
  Context& operator=(const Context&) = delete;
  ~Context();

  Limits& limits() { return limits_; }

  // The context's one T, made on first use as T(*this) or T(). It lasts as long as the context,
  // so it suits what positions refer to, such as the store of values.
  template <class T>
  T& state() {
    return find<T>(states_);
  }

  // Like state(), for a T that only saves work. drop_caches() destroys it, so a reference to it
  // must not be kept from one question to the next.
  template <class T>
  T& cache() {
    return find<T>(caches_);
  }

  // Frees what cache() holds. Front ends call this after a limit was reached.
  void drop_caches();

 private:
  using Slots = std::vector<std::pair<std::type_index, std::shared_ptr<void>>>;

  template <class T>
  T& find(Slots& slots) {
    for (const auto& [type, object] : slots) {
      if (type == typeid(T)) return *static_cast<T*>(object.get());
    }
    std::shared_ptr<T> object;
    if constexpr (std::is_constructible_v<T, Context&>) {
      object = std::make_shared<T>(*this);
    } else {
      object = std::make_shared<T>();
    }
    slots.emplace_back(typeid(T), object);
    return *object;
  }

  Limits limits_;
  Slots states_;
  Slots caches_;
};

}  // namespace grundy
