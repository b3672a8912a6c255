#include <grundy/solve/search/part_graph.hpp>
#include <grundy/solve/search/tuple_table.hpp>

namespace grundy {

void PartGraph::add_numbers(const Position& position, std::vector<StateNumber>& numbers) const {
  for (const auto& whole : position.parts()) {
    const Position components = whole->components();
    for (const auto& part : components.parts()) {
      auto known = numbers_.find(part.get());
      if (known == numbers_.end()) {
        if (size() == max_states) throw LimitError("the game has more than {} states", max_states);
        parts_.push_back(part);
        known = numbers_.emplace(part.get(), size() - 1).first;
      }
      numbers.push_back(known->second);
    }
  }
}

std::optional<Result> PartGraph::expand(StateNumber state, Player player, MoveList& list) const {
  const Part& part = *parts_[state];
  if (const std::optional<Result> ending = part.ending(context_, player)) return ending;
  std::vector<StateNumber>& entries = list.entries;
  part.moves(context_, player, [&](const MoveRef& move) {
    context_.limits().check();
    const std::size_t start = entries.size();
    add_numbers(move.to(), entries);
    if (entries.size() == start + 1) return;
    entries.insert(entries.begin() + static_cast<std::ptrdiff_t>(start), sum_mark);
    entries.push_back(sum_mark);
  });
  return std::nullopt;
}

}  // namespace grundy
