// Games whose rules are Python functions.
#include <map>
#include <memory>

#include <nanobind/stl/string.h>

#include <grundy/language/names.hpp>
#include <grundy/language/rules/dynamic_rules.hpp>

#include "convert.hpp"

namespace grundy::python {
namespace {

// The package's rules.py has brought the function into one form. It takes the player and the state,
// and returns an ending or a list of moves. A move is an integer that is the whole next state, or a
// tuple of the points and the states that it leaves.
class PythonRules final : public DynamicRules {
 public:
  PythonRules(std::string name, Kind kind, nb::callable function)
      : DynamicRules(std::move(name), kind), function(std::move(function)) {}
  PythonRules(const PythonRules&) = delete;
  PythonRules& operator=(const PythonRules&) = delete;

  ~PythonRules() override {
    const nb::gil_scoped_acquire gil;
    function.reset();
  }

  std::unique_ptr<MoveGenerator> generator(AtomTable& atoms, Limits& limits) const override;

  nb::callable function;
};

class PythonGenerator final : public MoveGenerator {
 public:
  PythonGenerator(const PythonRules& rules, AtomTable& atoms, Limits& limits)
      : rules_(rules), atoms_(atoms), limits_(limits) {}

  std::optional<Result> generate(std::span<const Atom> state, Player player,
                                 MoveRecorder& moves) override {
    limits_.check();
    const nb::gil_scoped_acquire gil;
    const nb::object found = rules_.function(name(player).data(), as_tuple(state));
    if (nb::isinstance<nb::int_>(found)) return static_cast<Result>(nb::cast<int>(found));
    for (const nb::handle move : nb::borrow<nb::list>(found)) record(move, moves);
    return std::nullopt;
  }

 private:
  // Lists come as tuples, so that a rule cannot change a state by mistake.
  nb::tuple as_tuple(std::span<const Atom> items) const {
    nb::list list;
    for (const Atom atom : items) {
      const bool is_list = AtomTable::type(atom) == AtomTable::Type::list;
      list.append(is_list ? as_tuple(atoms_.as_list(atom)) : to_python(atoms_.value(atom)));
    }
    return nb::tuple(list);
  }

  Atom atom(nb::handle item) {
    std::int64_t number = 0;
    if (PyLong_CheckExact(item.ptr()) && nb::try_cast(item, number)) return atoms_.integer(number);
    return atoms_.atom(to_value(item));
  }

  void record(nb::handle move, MoveRecorder& moves) {
    if (!PyTuple_CheckExact(move.ptr())) return moves.add(atom(move));
    const auto items = nb::borrow<nb::tuple>(move);
    if (items.size() != 2) moves.mark_sum();
    for (std::size_t i = 1; i < items.size(); ++i) {
      state_.clear();
      for (const nb::handle item : items[i]) state_.push_back(atom(item));
      moves.add(state_);
    }
    if (items.size() != 2) moves.mark_sum();
    if (rules_.kind() != Kind::scoring) return;
    std::int64_t points = 0;
    if (!nb::try_cast(items[0], points))
      throw InputError("the points of a move must be a 64-bit integer");
    moves.add_points(points);
  }

  const PythonRules& rules_;
  AtomTable& atoms_;
  Limits& limits_;
  std::vector<Atom> state_;
};

std::unique_ptr<MoveGenerator> PythonRules::generator(AtomTable& atoms, Limits& limits) const {
  return std::make_unique<PythonGenerator>(*this, atoms, limits);
}

// The latest rules of each name, since a notebook defines a function again and again.
using Definitions = std::map<std::string, std::shared_ptr<const DynamicRules>>;

void define(const std::string& name, int kind, nb::callable function) {
  const auto rules = std::make_shared<const PythonRules>(lower_case(name), static_cast<Kind>(kind),
                                                         std::move(function));
  run_erased([&](Interpreter& interpreter) {
    auto& definitions = interpreter.context().state<Definitions>();
    if (!definitions.contains(rules->name())) {
      const auto make = [](const Call& call) -> Value {
        std::vector<Value> state;
        state.reserve(call.size());
        for (std::size_t i = 0; i < call.size(); ++i) state.push_back(call[i]);
        const auto& latest = call.context().state<Definitions>().at(std::string(call.entry().name));
        return dynamic_position(latest, std::move(state));
      };
      interpreter.catalogue().define(name, name + "(...)", "A game defined in Python",
                                     {0, Arity::any}, make);
    }
    definitions[rules->name()] = rules;
  });
}

}  // namespace

void bind_rules(nb::module_& module) { module.def("define", define); }

}  // namespace grundy::python
