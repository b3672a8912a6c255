// Nim and the games played like it, on heaps of stones.
#include <grundy/games/heap/nim.hpp>
#include <grundy/language/catalogue.hpp>

namespace grundy::catalogue {
namespace {

Value make_nim(const Call& call) {
  if (call.size() == 1 && call[0].as<List>()) return nim(call.integers(0, 0));
  std::vector<Integer> heaps(call.size());
  for (std::size_t i = 0; i < heaps.size(); ++i) heaps[i] = call.integer(i, 0);
  return nim(std::move(heaps));
}

constexpr Entry entries[] = {
    {"nim",
     "nim(heap, ...) or nim(heaps)",
     "Take any number of stones from one heap",
     "A move takes one or more stones from one heap. The last to move wins.",
     "nim(3, 4, 5)",
     {0, Arity::any},
     make_nim},
};

}  // namespace

Section nim_games() { return {"Nim and its relatives", Section::Holds::games, entries}; }

}  // namespace grundy::catalogue
