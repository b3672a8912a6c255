// The catalogue, the operators and the questions.
#include <algorithm>
#include <deque>

#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>

#include <grundy/algebra/algebra.hpp>
#include <grundy/base/replacement_file.hpp>
#include <grundy/language/lua/rule_file.hpp>
#include <grundy/language/operators.hpp>
#include <grundy/language/pictures.hpp>
#include <grundy/solve/value_part.hpp>
#include <grundy/solve/value_sum.hpp>

#include "convert.hpp"

namespace grundy::python {
namespace {

using Name = std::optional<std::string_view>;

nb::list entries() {
  nb::list all;
  for (const Section& section : run([](Interpreter& in) { return in.catalogue().sections(); })) {
    for (const Entry& entry : section.entries) {
      all.append(nb::make_tuple(entry.name, section.title, section.holds == Section::Holds::games,
                                entry.usage, entry.summary, entry.details, entry.example));
    }
  }
  return all;
}

nb::object call(std::string_view name, const nb::args& objects) {
  std::vector<Value> arguments;
  for (const nb::handle object : objects) arguments.push_back(to_value(object));
  return to_python(run([&](Interpreter& interpreter) {
    const Entry* entry = interpreter.catalogue().find(name);
    if (!entry) throw InputError(interpreter.catalogue().unknown(name));
    if (!entry->arity.allows(arguments.size()))
      throw InputError("{} is written {}", name, entry->usage);
    return entry->call(Call(interpreter.context(), *entry, arguments));
  }));
}

bool is_game(const Catalogue& catalogue, const Entry* entry) {
  return std::ranges::any_of(catalogue.sections(), [&](const Section& section) {
    const auto is_it = [&](const Entry& other) { return &other == entry; };
    return section.holds == Section::Holds::games && std::ranges::any_of(section.entries, is_it);
  });
}

// Whether the expression gives positions of games, rather than only values.
bool gives_positions(const Catalogue& catalogue, const Expression& node) {
  if (node.kind == Expression::Kind::call) {
    if (is_game(catalogue, node.entry)) return true;
    if (!node.entry->name.ends_with("options")) return false;
  }
  return std::ranges::any_of(
      node.operands, [&](const Expression& part) { return gives_positions(catalogue, part); });
}

nb::tuple evaluate(std::string_view source) {
  bool positions = false;
  const Value value = run([&](Interpreter& interpreter) {
    return interpreter.evaluate(source, [&](const Expression& tree) {
      positions = gives_positions(interpreter.catalogue(), tree);
    });
  });
  return nb::make_tuple(to_python(value), positions);
}

Position as_position(Context& context, const Value& value) {
  auto position = to_position(context, value);
  if (!position) throw InputError("{} is not a game", describe(value));
  return std::move(*position);
}

// Binds operation(context, values...), whose arguments and result are values of the language.
template <class... Handles, class Operation>
void bind_operation(nb::module_& module, const char* name, Operation operation) {
  module.def(name, [operation](Handles... objects) {
    const std::tuple values{to_value(objects)...};
    return to_python(run([&](Interpreter& interpreter) -> Value {
      return std::apply(
          [&](const auto&... value) { return operation(interpreter.context(), value...); }, values);
    }));
  });
}

// The numerator and the denominator; none if the game is not a number.
Value as_ratio(Context& context, const Value& game) {
  ListBuilder ratio;
  if (const auto number =
          algebra_of(context).as_number(value(context, as_position(context, game)))) {
    ratio.push(Value(number->numerator()));
    ratio.push(Value(number->denominator()));
  }
  return std::move(ratio).finish();
}

Request request_for(Name first, bool misere, bool all) {
  if (first && first != "left" && first != "right")
    throw InputError(R"(first must be "left" or "right")");
  Request request{.play = misere ? Play::misere : Play::normal, .moves = all ? all_moves : 1};
  if (first) request.first = first == "left" ? Player::left : Player::right;
  return request;
}

// A line of best play can have millions of moves, so Python objects are made only on demand.
struct Line {
  struct Step {
    std::string text;
    Position to;
    std::int64_t points;
  };

  nb::tuple at(std::size_t turn) const {
    const Step& step = steps.at(turn);
    return nb::make_tuple(turn % 2 == 0 ? "first" : "second", step.text, to_python(step.to),
                          step.points);
  }

  std::deque<Step> steps;
};

nb::tuple solve(const Position& position, Name first, bool misere, bool all) {
  const Request request = request_for(first, misere, all);
  Line line;
  const Solution solution = run([&](Interpreter& interpreter) {
    Solution found = grundy::solve(interpreter.context(), position, request);
    if (found.best_play) {
      found.best_play->replay([&](const MoveRef& move) {
        line.steps.push_back({move.text(), move.to(), move.points});
      });
    }
    return found;
  });
  nb::list moves;
  for (const Start& start : solution.starts) {
    for (const Move& move : start.moves) {
      moves.append(nb::make_tuple(start.player ? name(*start.player) : "either", move.text,
                                  to_python(move.to), 0));
    }
  }
  return nb::make_tuple(solution.outcome, solution.value, solution.method, moves,
                        solution.best_play ? to_python(solution.best_play->score) : nb::none(),
                        std::move(line));
}

std::string draw(const Position& position, Name view, std::optional<int> depth, bool mark,
                 Name first, bool misere) {
  PictureRequest request{view ? std::optional(view_named(*view)) : std::nullopt, depth,
                         request_for(first, misere, false)};
  if (!mark) request.solve.reset();
  return run([&](Interpreter& interpreter) { return picture(interpreter, position, request); });
}

}  // namespace

void bind_games(nb::module_& module) {
  using nb::handle;
  nb::class_<Position>(module, "Position")
      .def("__str__",
           [](const Position& self) {
             return run([&](Interpreter& /*in*/) { return self.expression(); });
           })
      .def("__hash__",
           [](const Position& self) { return static_cast<Py_ssize_t>(hash_value(self) >> 1); });

  nb::class_<Line>(module, "Line").def("at", &Line::at).def("__len__", [](const Line& self) {
    return self.steps.size();
  });

  module.def("entries", entries);
  module.def("call", call);
  module.def("evaluate", evaluate);
  module.def("printed", [](std::string_view source) {
    return run([&](Interpreter& interpreter) {
      return show(interpreter.context(), interpreter.evaluate(source));
    });
  });
  module.def("load_rules", [](const std::string& path) {
    run_erased([&](Interpreter& interpreter) { load_rule_file(interpreter, path); });
  });
  module.def("save", [](const std::string& path, std::string_view text) {
    ReplacementFile file(path);
    file.write(text);
    file.commit();
  });
  bind_operation<handle>(module, "position", as_position);
  bind_operation<handle>(module, "canonical", [](Context& context, const Value& game) {
    return value_position(context, value(context, as_position(context, game)));
  });
  bind_operation<handle>(module, "ratio", as_ratio);
  bind_operation<handle>(module, "negate",
                         [](Context& context, const Value& game) { return negate(context, game); });
  bind_operation<handle, handle>(
      module, "add",
      [](Context& context, const Value& a, const Value& b) { return add(context, a, b); });
  bind_operation<handle, handle, handle>(
      module, "holds", [](Context& context, const Value& a, const Value& relation, const Value& b) {
        return holds(context, a, std::get<std::string>(relation), b);
      });
  module.def("solve", solve, nb::arg(), nb::arg().none(), nb::arg(), nb::arg());
  module.def("draw", draw, nb::arg(), nb::arg().none(), nb::arg().none(), nb::arg(),
             nb::arg().none(), nb::arg());
}

}  // namespace grundy::python
