#include "convert.hpp"

#include <string>

#include <nanobind/ndarray.h>
#include <nanobind/stl/string.h>

#include <grundy/algebra/algebra.hpp>

namespace grundy::python {
namespace {

nb::object checked(PyObject* result) {
  if (!result) throw nb::python_error();
  return nb::steal(result);
}

// Large integers cross in hexadecimal, which takes linear time and has no limit in Python.
Integer to_integer(nb::handle object) {
  int overflow = 0;
  const long long small = PyLong_AsLongLongAndOverflow(object.ptr(), &overflow);
  if (overflow == 0) return small;
  const auto digits = nb::cast<std::string>(checked(PyNumber_ToBase(object.ptr(), 16)));
  return overflow > 0 ? Integer(digits) : -Integer(digits.substr(1));
}

nb::object integer_to_python(const Integer& n) {
  if (const auto small = narrow<long long>(n)) return nb::int_(*small);
  const std::string digits = (n < 0 ? "-" : "") + Integer(abs(n)).str(0, std::ios::hex);
  return checked(PyLong_FromString(digits.c_str(), nullptr, 16));
}

Value fraction_value(nb::handle object) {
  const auto number = Dyadic::from_fraction(to_integer(object.attr("numerator")),
                                            to_integer(object.attr("denominator")));
  if (!number)
    throw InputError("{} is no game: its denominator is not a power of two",
                     nb::str(object).c_str());
  return run([&](Interpreter& interpreter) {
    return from_game(interpreter.context(), algebra_of(interpreter.context()).number(*number));
  });
}

std::optional<List> array_list(nb::handle object) {
  nb::ndarray<const std::int64_t, nb::c_contig, nb::device::cpu> array;
  if (!nb::hasattr(object, "dtype") || !nb::try_cast(object, array, false)) return std::nullopt;
  if (array.ndim() < 1 || array.ndim() > 2 || array.size() == 0) return std::nullopt;
  ListBuilder list;
  list.cells().reserve(array.size());
  for (std::size_t i = 0; i < array.size(); ++i) list.push(array.data()[i]);
  return std::move(list).finish_rows(array.ndim() == 2 ? array.shape(1) : 0);
}

}  // namespace

Value to_value(nb::handle object, std::size_t depth) {
  if (PyBool_Check(object.ptr())) return object.is(Py_True);
  if (PyLong_Check(object.ptr())) return to_integer(object);
  if (nb::isinstance<nb::str>(object)) return nb::cast<std::string>(object);
  if (nb::isinstance<Position>(object)) return nb::cast<Position>(object);
  if (!PyList_Check(object.ptr()) && !PyTuple_Check(object.ptr())) {
    if (nb::hasattr(object, "_position")) return to_value(object.attr("_position"));
    if (nb::hasattr(object, "__fspath__")) return to_value(object.attr("__fspath__")());
    if (auto list = array_list(object)) return std::move(*list);
  }
  if (!nb::isinstance<nb::iterable>(object)) {
    if (PyIndex_Check(object.ptr())) return to_integer(checked(PyNumber_Index(object.ptr())));
    if (nb::hasattr(object, "denominator")) return fraction_value(object);
    throw nb::type_error(
        format("a {} means nothing to Grundy", nb::inst_name(object).c_str()).c_str());
  }
  if (depth >= List::max_depth)
    throw LimitError("lists are nested more than {} deep", List::max_depth);
  ListBuilder list;
  for (const nb::handle item : object) {
    if (PyErr_CheckSignals() != 0) throw nb::python_error();
    list.push(to_value(item, depth + 1));
  }
  return std::move(list).finish();
}

nb::object to_python(const Value& value) {
  if (const auto* integer = value.as<Integer>()) return integer_to_python(*integer);
  if (const auto* truth = value.as<bool>()) return nb::bool_(*truth);
  if (const auto* text = value.as<std::string>()) return nb::cast(*text);
  if (const auto* symbol = value.as<Symbol>()) return nb::cast(symbol->text);
  if (const auto* position = value.as<Position>()) return nb::cast(*position, nb::rv_policy::copy);
  const List& list = *value.as<List>();
  nb::list items;
  for (std::size_t i = 0; i < list.size(); ++i) items.append(to_python(list[i]));
  return items;
}

}  // namespace grundy::python
