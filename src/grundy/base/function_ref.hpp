// A reference to a callable, for callbacks that cross a virtual call without allocating.
#pragma once

#include <memory>
#include <type_traits>
#include <utility>

namespace grundy {

template <class Signature>
class FunctionRef;

// The callable must outlive the reference, so use this for parameters only.
template <class Result, class... Args>
class FunctionRef<Result(Args...)> {
 public:
  template <class F>
    requires(!std::is_same_v<F, FunctionRef> && std::is_invocable_r_v<Result, const F&, Args...>)
  FunctionRef(const F& callable)
      : callable_(std::addressof(callable)), call_([](const void* f, Args... args) {
          return static_cast<Result>((*static_cast<const F*>(f))(std::forward<Args>(args)...));
        }) {}

  Result operator()(Args... args) const { return call_(callable_, std::forward<Args>(args)...); }

 private:
  const void* callable_;
  Result (*call_)(const void*, Args...);
};

}  // namespace grundy
