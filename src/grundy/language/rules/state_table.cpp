#include <algorithm>

#include <grundy/language/rules/state_table.hpp>

namespace grundy {
namespace {

template <class T>
T& grown_to(std::vector<T>& items, std::size_t index, const T& filler) {
  if (items.size() <= index) items.resize(index + 1, filler);
  return items[index];
}

}  // namespace

StateNumber StateTable::number_lone(Atom only) {
  if (AtomTable::type(only) == AtomTable::Type::list) {
    StateNumber& state = grown_to(lone_lists_, AtomTable::index(only), absent);
    if (state == absent) state = tuples_.add_unindexed({&only, 1});
    return state;
  }
  const auto index = static_cast<std::uint64_t>(only);
  if (index >= lone_.size() && index < 32 * size() + 65'536) {
    lone_.resize(index + index / 4 + 64, absent);
  }
  const auto known = far_.find(only);
  const StateNumber state = known != far_.end() ? known->second : tuples_.add_unindexed({&only, 1});
  if (index < lone_.size()) {
    lone_[index] = state;
  } else {
    far_.emplace(only, state);
  }
  return state;
}

StateNumber StateTable::add_to_grid(std::span<const Atom> state) {
  return grown_to(grown_to(grid_, state[0], {}), state[1], absent) = tuples_.add_unindexed(state);
}

StateNumber StateTable::add_packed(std::uint64_t key, std::span<const Atom> state) {
  return packed_.emplace(key, tuples_.add_unindexed(state)).first->second;
}

}  // namespace grundy
