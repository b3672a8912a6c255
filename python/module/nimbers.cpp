// The nimber kernels, on arrays that are used where they lie.
#include <cstdint>

#include <nanobind/ndarray.h>

#include <grundy/algebra/nimber_array.hpp>

#include "engine.hpp"

namespace grundy::python {
namespace {

using In = nb::ndarray<const std::uint64_t, nb::c_contig, nb::device::cpu>;
using Out = nb::ndarray<std::uint64_t, nb::c_contig, nb::device::cpu>;

template <class Array>
auto span(const Array& array) {
  return std::span(array.data(), array.size());
}

}  // namespace

void bind_nimbers(nb::module_& module) {
  const auto bind = [&](const char* name, auto kernel) {
    module.def(name, kernel, nb::call_guard<nb::gil_scoped_release>());
  };
  bind("nim_add",
       [](const In& a, const In& b, const Out& out) { nim_add(span(a), span(b), span(out)); });
  bind("nim_mul",
       [](const In& a, const In& b, const Out& out) { nim_mul(span(a), span(b), span(out)); });
  bind("nim_div",
       [](const In& a, const In& b, const Out& out) { nim_div(span(a), span(b), span(out)); });
  bind("nim_inv", [](const In& a, const Out& out) { nim_inv(span(a), span(out)); });
  bind("nim_sqrt", [](const In& a, const Out& out) { nim_sqrt(span(a), span(out)); });
  bind("nim_pow", [](const In& a, std::uint64_t exponent, const Out& out) {
    nim_pow(span(a), exponent, span(out));
  });
}

}  // namespace grundy::python
