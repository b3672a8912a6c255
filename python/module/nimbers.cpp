// The nimber kernels, on arrays that are used where they lie. Each gives False, having done
// nothing, unless all its arrays are contiguous 64-bit words of one shape and may be used together.
#include <algorithm>
#include <cstdint>
#include <span>
#include <string_view>

#include <grundy/algebra/nimber_array.hpp>

#include "engine.hpp"

namespace grundy::python {
namespace {

// The buffer protocol costs less than nb::ndarray, which shows on short arrays.
class Words {
 public:
  explicit Words(nb::handle object, int flags = 0) {
    if (PyObject_GetBuffer(object.ptr(), &view_, flags | PyBUF_FORMAT | PyBUF_C_CONTIGUOUS) != 0)
      PyErr_Clear();
  }
  Words(const Words&) = delete;
  Words& operator=(const Words&) = delete;
  ~Words() { PyBuffer_Release(&view_); }

  NimbersOut span() const {
    return {static_cast<std::uint64_t*>(view_.buf), view_.len / sizeof(std::uint64_t)};
  }

  // A kernel may write over an operand, but not over one that is shifted against it.
  bool goes_with(const Words& out) const {
    if (!are_words() || !out.are_words() || !std::ranges::equal(shape(), out.shape())) return false;
    const auto [low, high] = std::minmax({address(), out.address()});
    return low == high || std::cmp_greater_equal(high - low, view_.len);
  }

 private:
  bool are_words() const {
    const std::string_view format = view_.obj && view_.format ? view_.format : "";
    return (format == "L" || format == "Q") && view_.itemsize == sizeof(std::uint64_t) &&
           address() % alignof(std::uint64_t) == 0;
  }

  std::uintptr_t address() const { return reinterpret_cast<std::uintptr_t>(view_.buf); }
  std::span<const Py_ssize_t> shape() const { return {view_.shape, view_.shape + view_.ndim}; }

  Py_buffer view_ = {};
};

template <class Kernel, class... Operands>
bool apply(Kernel kernel, nb::handle result, const Operands&... operands) {
  const Words out(result, PyBUF_WRITABLE);
  if (!(operands.goes_with(out) && ...)) return false;
  std::optional<nb::gil_scoped_release> released;
  if (out.span().size() > 4096) released.emplace();
  kernel(operands.span()..., out.span());
  return true;
}

}  // namespace

void bind_nimbers(nb::module_& module) {
  using nb::handle;
  const auto unary = [&](const char* name, auto kernel) {
    module.def(name, [=](handle a, handle out) { return apply(kernel, out, Words(a)); });
  };
  const auto binary = [&](const char* name, auto kernel) {
    module.def(name, [=](handle a, handle b, handle out) {
      return apply(kernel, out, Words(a), Words(b));
    });
  };
  binary("nim_add", [](Nimbers a, Nimbers b, NimbersOut out) { nim_add(a, b, out); });
  binary("nim_mul", [](Nimbers a, Nimbers b, NimbersOut out) { nim_mul(a, b, out); });
  binary("nim_div", [](Nimbers a, Nimbers b, NimbersOut out) { nim_div(a, b, out); });
  unary("nim_inv", [](Nimbers a, NimbersOut out) { nim_inv(a, out); });
  unary("nim_sqrt", [](Nimbers a, NimbersOut out) { nim_sqrt(a, out); });
  module.def("nim_pow", [](handle a, std::uint64_t exponent, handle out) {
    return apply([=](Nimbers x, NimbersOut y) { nim_pow(x, exponent, y); }, out, Words(a));
  });
}

}  // namespace grundy::python
