// Nim and the games played like it, on heaps of stones.
#include <grundy/games/heap/dynamic_subtraction.hpp>
#include <grundy/games/heap/euclid.hpp>
#include <grundy/games/heap/moore.hpp>
#include <grundy/games/heap/nim.hpp>
#include <grundy/games/heap/redistribute.hpp>
#include <grundy/games/heap/staircase.hpp>
#include <grundy/games/heap/wythoff.hpp>
#include <grundy/language/catalogue.hpp>

namespace grundy::catalogue {
namespace {

Value make_nim(const Call& call) {
  if (call.size() == 1 && call[0].as<List>()) return nim(call.integers(0, 0));
  std::vector<Integer> heaps(call.size());
  for (std::size_t i = 0; i < heaps.size(); ++i) heaps[i] = call.integer(i, 0);
  return nim(std::move(heaps));
}

Value make_dynamic_subtraction(const Call& call) {
  const std::int64_t k = call.word(0, 1);
  const std::int64_t stones = call.word(1, 0);
  if (call.size() == 2) return dynamic_subtraction(k, stones);
  const Integer most = std::min<Integer>(call.integer(2, 0), stones);
  return dynamic_subtraction(k, stones, static_cast<std::int64_t>(most));
}

constexpr Entry nim_game_entries[] = {
    {"nim",
     "nim(heap, ...) or nim(heaps)",
     "Take any number of stones from one heap",
     "A move takes one or more stones from one heap. The last to move wins.",
     "nim(3, 4, 5)",
     {0, Arity::any},
     make_nim},
    {"staircase",
     "staircase(steps)",
     "Move stones one step down a staircase",
     "The list gives the stones on each step, from the lowest. A move takes one or more stones "
     "from a step to the next below; from the first step they leave the game. The last to move "
     "wins.",
     "staircase([2, 5, 3])",
     {1},
     [](const Call& call) -> Value { return staircase(call.integers(0, 0)); }},
    {"moore",
     "moore(k, heaps)",
     "Take stones from up to k heaps at once",
     "A move takes any stones from at least one and at most k heaps. The last to move wins.",
     "moore(2, [3, 4, 5])",
     {2},
     [](const Call& call) -> Value { return moore(call.integer(0, 1), call.integers(1, 0)); }},
    {"wythoff",
     "wythoff(a, b)",
     "Take from one heap, or equally from both",
     "A move takes one or more stones from one of two heaps, or the same number from both. The "
     "last to move wins.",
     "wythoff(7, 9)",
     {2},
     [](const Call& call) -> Value { return wythoff(call.integer(0, 0), call.integer(1, 0)); }},
    {"euclid",
     "euclid(a, b)",
     "Take a multiple of the smaller number from the larger",
     "A move subtracts a positive multiple of the smaller number from the larger, and both must "
     "stay positive. The last to move wins.",
     "euclid(7, 25)",
     {2},
     [](const Call& call) -> Value { return euclid(call.integer(0, 1), call.integer(1, 1)); }},
    {"redistribute",
     "redistribute(piles)",
     "Discard from a pile and share out its stones (POJ 1740)",
     "A move discards at least one stone of a pile, and then hands any of its other stones to "
     "other piles that are not empty. The last to move wins.",
     "redistribute([2, 1, 3])",
     {1},
     [](const Call& call) -> Value { return redistribute(call.words(0, 0)); }},
    {"dynamic_subtraction",
     "dynamic_subtraction(k, n) or dynamic_subtraction(k, n, most)",
     "Take up to k times the last take (POJ 3922)",
     "There are n stones. The first move takes from 1 to `most` of them; by default any number "
     "but all. Each later move takes from 1 to k times what the last one took. The last to move "
     "wins. With k = 2 this is Fibonacci Nim.",
     "dynamic_subtraction(2, 20)",
     {2, 3},
     make_dynamic_subtraction},
};

}  // namespace

Section nim_games() { return {"Nim and its relatives", Section::Holds::games, nim_game_entries}; }

}  // namespace grundy::catalogue
