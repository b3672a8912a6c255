#include <algorithm>

#include <boost/container/small_vector.hpp>

#include <grundy/language/rules/dynamic_graph.hpp>

namespace grundy {

std::string state_expression(const DynamicRules& rules, std::span<const Value> state) {
  return rules.name() + "(" + join(state, ", ", [](const Value& v) { return to_expression(v); }) +
         ")";
}

StateNumber DynamicGraph::number(std::span<const Value> state) const {
  boost::container::small_vector<Atom, 8> atoms;
  for (const Value& value : state) atoms.push_back(atoms_.atom(value));
  return states_.number({atoms.data(), atoms.size()});
}

std::vector<Value> DynamicGraph::values(StateNumber state) const {
  std::vector<Value> values;
  for (const Atom atom : states_[state]) values.push_back(atoms_.value(atom));
  return values;
}

std::optional<Result> DynamicGraph::expand(StateNumber state, Player player, MoveList& list) const {
  const std::size_t before = list.entries.size();
  MoveRecorder recorder(states_, list);
  try {
    const std::optional<Result> ending = generator_->generate(states_[state], player, recorder);
    if (!ending) return std::nullopt;
    if (rules_.kind() == Kind::scoring) {
      throw InputError(
          "a scoring rule cannot return a result: the game ends when there is no move");
    }
    list.entries.resize(before);
    return ending;
  } catch (const InputError& error) {
    constexpr std::size_t longest = 400;
    std::string text = state_expression(rules_, values(state));
    if (text.size() > longest) text.replace(longest / 2, text.size() - longest, " ... ");
    const std::string mover =
        rules_.kind() == Kind::partizan ? format(" with {} to move", name(player)) : "";
    throw InputError("{}, in the state {}{}", error.what(), text, mover);
  }
}

bool DynamicGraph::seems_smaller(StateNumber a, StateNumber b) const {
  return std::ranges::lexicographical_compare(states_[a], states_[b]);
}

}  // namespace grundy
