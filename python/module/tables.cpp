// Tables, their pictures and their patterns.
#include <memory>
#include <tuple>
#include <vector>

#include <nanobind/ndarray.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/variant.h>
#include <nanobind/stl/vector.h>

#include <grundy/language/pattern_source.hpp>
#include <grundy/language/table_cells.hpp>
#include <grundy/language/table_picture.hpp>
#include <grundy/pattern/report.hpp>

#include "convert.hpp"

namespace grundy::python {
namespace {

using Ranges = std::vector<std::tuple<std::string, std::int64_t, std::int64_t>>;

template <class Work>
auto on_table(const std::string& source, const Ranges& ranges, Work work) {
  std::vector<std::string> words;
  for (const auto& [name, first, last] : ranges)
    words.push_back(format("{}={}..{}", name, first, last));
  return run([&](Interpreter& interpreter) {
    TableExpression table(interpreter, source, parse_ranges(words));
    return work(interpreter.context(), table);
  });
}

// An array that takes over the cells if all are machine integers, and otherwise a list.
nb::object table(const std::string& source, const Ranges& ranges) {
  bool are_words = true;
  ListBuilder list = on_table(source, ranges, [&](Context& context, TableExpression& table) {
    ListBuilder cells;
    for_each_cell_or_stretch(
        context, table,
        [&](std::span<const std::int64_t> /*point*/, const Value& cell) {
          const Value plain = tabulated(context, cell);
          cells.cells().push_back(cells.cell_for(plain));
          are_words =
              are_words && plain.as<Integer>() && *plain.as<Integer>() == cells.cells().back();
        },
        [&](std::span<const std::int64_t> /*first*/, std::span<const std::uint64_t> values) {
          cells.cells().insert(cells.cells().end(), values.begin(), values.end());
        });
    return cells;
  });
  if (!are_words) return to_python(std::move(list).finish());
  using Words = std::vector<std::int64_t>;
  auto* words = new Words(std::move(list.cells()));
  const nb::capsule owner(words, [](void* owned) noexcept { delete static_cast<Words*>(owned); });
  return nb::cast(nb::ndarray<nb::numpy, std::int64_t>(words->data(), {words->size()}, owner));
}

nb::dict fields(const pattern::Finding& finding, std::string_view subject) {
  nb::dict hints;
  for (const pattern::Hint& hint : finding.hints) hints[nb::cast(hint.topic)] = hint.text;
  nb::dict code;
  nb::dict all;
  all["formula"] = nb::none();
  if (finding.formula) {
    all["formula"] = to_string(*finding.formula);
    code["cpp"] = emit(finding, pattern::Language::cpp, subject);
    code["python"] = emit(finding, pattern::Language::python, subject);
  }
  all["status"] = name(finding.status);
  all["grounds"] = grounds(finding);
  all["hints"] = hints;
  all["_code"] = code;
  return all;
}

}  // namespace

void bind_tables(nb::module_& module) {
  module.def("table", table);
  module.def("plot", [](const std::string& source, const Ranges& ranges) {
    return on_table(source, ranges, [&](Context& context, TableExpression& table) {
      return table_picture(context, table, source);
    });
  });
  module.def("pattern", [](const std::string& source, const Ranges& ranges, double seconds) {
    const auto find = [&](Context& context, TableExpression& table) {
      return find_pattern(context, pattern_source(context, table), seconds);
    };
    return fields(on_table(source, ranges, find), source);
  });
  module.def("list_pattern", [](const std::vector<pattern::Entry>& entries, pattern::Number first) {
    const auto find = [&](Interpreter& interpreter) {
      return find_pattern(interpreter.context(), pattern::list_source(entries, first));
    };
    return fields(run(find), "the list");
  });
}

}  // namespace grundy::python
