#include <grundy/language/rules/atoms.hpp>

namespace grundy {

Atom AtomTable::string(std::string_view text) {
  auto known = string_numbers_.find(text);
  if (known == string_numbers_.end()) {
    if (strings_.size() == max_states)
      throw LimitError("the game has more than {} strings", max_states);
    strings_.emplace_back(text);
    known = string_numbers_.emplace(text, strings_.size() - 1).first;
  }
  return boxed(Type::string, known->second);
}

Atom AtomTable::atom(const Value& value, std::size_t depth) {
  if (const auto* number = value.as<Integer>()) {
    if (const auto word = narrow<std::int64_t>(*number)) return integer(*word);
    throw LimitError("the integers in a state must fit in 64 bits");
  }
  if (const auto* truth = value.as<bool>()) return boolean(*truth);
  if (const auto* text = value.as<std::string>()) return string(*text);
  const auto* items = value.as<List>();
  if (!items)
    throw InputError("a state holds integers, strings, lists, true and false, not {}",
                     describe(value));
  if (depth == max_state_depth)
    throw LimitError("a state's lists nest more than {} deep", max_state_depth);
  std::vector<Atom> atoms(items->size());
  for (std::size_t i = 0; i < atoms.size(); ++i) {
    const std::optional<std::int64_t> small = items->small(i);
    atoms[i] = small ? integer(*small) : atom((*items)[i], depth + 1);
  }
  return list(atoms);
}

Value AtomTable::value(Atom atom) const {
  if (type(atom) == Type::integer) return Integer(as_integer(atom));
  if (type(atom) == Type::boolean) return as_boolean(atom);
  if (type(atom) == Type::string) return as_string(atom);
  ListBuilder items;
  for (const Atom item : as_list(atom)) {
    if (is_plain(item)) {
      items.push(item);
    } else {
      items.push(value(item));
    }
  }
  return std::move(items).finish();
}

}  // namespace grundy
