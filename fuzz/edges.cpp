// A byte that says what the first line is, one that picks a game, and then a file of edges.
#include <array>

#include <grundy/language/files/data_files.hpp>

#include "harness.hpp"

namespace grundy::fuzzing {

void fuzz(std::string_view input) {
  constexpr std::array games = {"hackenbush(list)", "geography(list, 1)", "digraph(list, 1, 2)",
                                "snort(list)"};
  const auto first_line = static_cast<FirstLine>(take_choice(input, 4));
  const char* const game = games[take_choice(input, games.size())];
  Interpreter interpreter(tight_settings());
  const Value list = read_edges(file_holding(input), first_line, interpreter.context().limits());
  const std::string text = to_expression(list);
  accepted([&] { require(to_expression(interpreter.evaluate(text)) == text, text); });
  interpreter.scope()["list"] = list;
  exercise(interpreter, interpreter.position(game));
}

}  // namespace grundy::fuzzing
