// The take-and-break games.
#include <grundy/games/heap/take_and_break.hpp>
#include <grundy/language/catalogue.hpp>

namespace grundy::catalogue {
namespace {

template <Position (*Game)(Integer)>
Value on_heap(const Call& call) {
  return Game(call.integer(0, 0));
}

Value make_subtraction(const Call& call) {
  return subtraction(call.integers(0, 1), call.integer(1, 0));
}

Value make_octal(const Call& call) {
  const std::string& code = call.string(0);
  const Integer& heap = call.integer(1, 0);
  try {
    return octal(code, heap);
  } catch (const InputError& error) {
    throw ArgumentError(0, error.what());
  }
}

constexpr Entry heap_game_entries[] = {
    {"subtraction",
     "subtraction(amounts, heap)",
     "Take one of the given amounts from a heap",
     "A move takes one of the amounts from the heap. The last to move wins.",
     "subtraction([1, 3, 4], 100)",
     {2},
     make_subtraction},
    {"octal",
     "octal(code, heap)",
     "Any take-and-break game, by its octal or hexadecimal code",
     "Digit k after the point says how many heaps may be left after taking k tokens. It is the sum "
     "of 1 for none, 2 for one, 4 for two and 8 for three. A code that starts with 4. also lets a "
     "heap be split in two with nothing taken. The last to move wins.",
     "octal(\"0.137\", 100)",
     {2},
     make_octal},
    {"kayles",
     "kayles(pins)",
     "Knock down one pin, or two neighbours, from a row",
     "A move knocks down one pin or two adjacent pins, which may split the row. The last to move "
     "wins. Its code is 0.77.",
     "kayles(10)",
     {1},
     on_heap<kayles>},
    {"dawsons_kayles",
     "dawsons_kayles(pins)",
     "Knock down two neighbours from a row",
     "A move knocks down two adjacent pins, which may split the row. The last to move wins. Its "
     "code is 0.07.",
     "dawsons_kayles(10)",
     {1},
     on_heap<dawsons_kayles>},
    {"grundys_game",
     "grundys_game(heap)",
     "Split a heap into two of different sizes",
     "A move splits a heap into two heaps of different sizes. The last to move wins.",
     "grundys_game(100)",
     {1},
     on_heap<grundys_game>},
    {"lasker",
     "lasker(heap)",
     "Nim in which a heap may also be split in two",
     "A move takes any number of tokens from a heap, or splits it in two. The last to move wins.",
     "lasker(7)",
     {1},
     on_heap<lasker>},
};

}  // namespace

Section heap_games() { return {"Take-and-break games", Section::Holds::games, heap_game_entries}; }

}  // namespace grundy::catalogue
