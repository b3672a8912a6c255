#include "convert.hpp"

#include <array>
#include <iterator>
#include <span>
#include <string>
#include <vector>

#include <nanobind/ndarray.h>
#include <nanobind/stl/string.h>

#include <grundy/algebra/algebra.hpp>

namespace grundy::python {
namespace {

nb::object checked(PyObject* result) {
  if (!result) throw nb::python_error();
  return nb::steal(result);
}

// Large integers cross as bytes, which takes linear time and has no limit in Python.
Integer to_integer(nb::handle object) {
  int overflow = 0;
  const long long small = PyLong_AsLongLongAndOverflow(object.ptr(), &overflow);
  if (overflow == 0) return small;
  const nb::object size = checked(PyNumber_Absolute(object.ptr()));
  const auto length = (nb::cast<std::size_t>(size.attr("bit_length")()) + 7) / 8;
  const auto bytes = nb::cast<nb::bytes>(size.attr("to_bytes")(length, "little"));
  const auto* first = static_cast<const unsigned char*>(bytes.data());
  Integer n;
  import_bits(n, first, first + length, 8, false);
  return overflow > 0 ? n : -n;
}

nb::object integer_to_python(const Integer& n) {
  if (const auto small = narrow<long long>(n)) return nb::int_(*small);
  std::vector<unsigned char> bytes;
  export_bits(n, std::back_inserter(bytes), 8, false);
  const nb::object size =
      nb::int_(0).attr("from_bytes")(nb::bytes(bytes.data(), bytes.size()), "little");
  return n < 0 ? -size : size;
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

std::optional<std::int64_t> plain_word(PyObject* object) {
  if (!PyLong_CheckExact(object)) return std::nullopt;
  int overflow = 0;
  const long long word = PyLong_AsLongLongAndOverflow(object, &overflow);
  return overflow == 0 ? std::optional<std::int64_t>(word) : std::nullopt;
}

// Pushes a machine integer, or a short list or tuple of them, as most items of a long list are.
bool push_plain(ListBuilder& list, PyObject* item) {
  if (const auto word = plain_word(item)) return list.push(*word), true;
  std::array<std::int64_t, 8> words;
  if (!PyList_CheckExact(item) && !PyTuple_CheckExact(item)) return false;
  const std::span row(PySequence_Fast_ITEMS(item), PySequence_Fast_GET_SIZE(item));
  if (row.size() > words.size()) return false;
  for (std::size_t i = 0; i < row.size(); ++i) {
    const auto word = plain_word(row[i]);
    if (!word) return false;
    words[i] = *word;
  }
  list.push_row(std::span(words).first(row.size()));
  return true;
}

// Making many lists sets off Python's collector again and again, though none of them is garbage.
class CollectorPause {
 public:
  CollectorPause() = default;
  CollectorPause(const CollectorPause&) = delete;
  CollectorPause& operator=(const CollectorPause&) = delete;
  ~CollectorPause() {
    if (was_enabled_) PyGC_Enable();
  }

 private:
  bool was_enabled_ = PyGC_Disable() != 0;
};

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
  std::size_t count = 0;
  for (const nb::handle item : object) {
    if (++count % 64 == 0 && PyErr_CheckSignals() != 0) throw nb::python_error();
    if (!push_plain(list, item.ptr())) list.push(to_value(item, depth + 1));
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
  const CollectorPause pause;
  nb::object items = checked(PyList_New(static_cast<Py_ssize_t>(list.size())));
  for (std::size_t i = 0; i < list.size(); ++i) {
    const auto word = list.small(i);
    nb::object item = word ? nb::int_(*word) : to_python(list[i]);
    PyList_SET_ITEM(items.ptr(), i, item.release().ptr());
  }
  return items;
}

}  // namespace grundy::python
