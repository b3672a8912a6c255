// The games played for points.
#include <grundy/games/strip/climb.hpp>
#include <grundy/games/strip/take_ends.hpp>
#include <grundy/language/catalogue.hpp>

namespace grundy::catalogue {
namespace {

Value make_climb(const Call& call) {
  const std::int64_t a = call.word(0, 1);
  const std::int64_t b = call.word(1, a);
  return climb(a, b, call.words(2), call.size() == 4 ? call.word(3) : 0);
}

constexpr Entry scoring_game_entries[] = {
    {"climb",
     "climb(a, b, numbers) or climb(a, b, numbers, last)",
     "Pick ever greater numbers from a pool (POJ 1678)",
     "Each pick must exceed the last by a to b, where 0 < a <= b; the last pick is at first 0. A "
     "player who can pick must, and scores the number. The game ends when no pick is left.",
     "climb(1, 2, [1, 2, 4])",
     {3, 4},
     make_climb},
    {"take_ends",
     "take_ends(numbers)",
     "Take and score either end of a row",
     "A move takes the number at either end of the row and scores it, until the row is empty.",
     "take_ends([1, 5, 233, 7])",
     {1},
     [](const Call& call) -> Value { return take_ends(call.words(0)); }},
};

}  // namespace

Section scoring_games() { return {"Scoring games", Section::Holds::games, scoring_game_entries}; }

}  // namespace grundy::catalogue
