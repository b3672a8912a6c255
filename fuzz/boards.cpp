// A byte that picks a game, and then any text as its board, strip, row or code.
#include <array>

#include "harness.hpp"

namespace grundy::fuzzing {

void fuzz(std::string_view input) {
  constexpr std::array games = {
      "amazons(text)",        "clobber(text)", "col(text)",         "coins(\"ruler\", text)",
      "connect4(text, 5, 4)", "cram(text)",    "domineering(text)", "konane(text)",
      "mnk(text, 3)",         "nogo(text)",    "octal(text, 30)",   "snort(text)",
      "toads_and_frogs(text)"};
  const char* const game = games[take_choice(input, games.size())];
  Interpreter interpreter(tight_settings());
  interpreter.scope()["text"] = std::string(input);
  exercise(interpreter, interpreter.position(game));
}

}  // namespace grundy::fuzzing
