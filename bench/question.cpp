// bench_question solve|eval: answers the expression on standard input through the library alone,
// and prints the CPU seconds that took. bench/catalogue.py holds the front ends to this.
#include <ctime>
#include <iostream>
#include <string>

#include <grundy/language/interpreter.hpp>
#include <grundy/solve/solution.hpp>

namespace grundy {
namespace {

void solve_as_text(Interpreter& interpreter, const std::string& source) {
  const Solution solution = solve(interpreter.context(), interpreter.position(source));
  for (const Start& start : solution.starts) {
    for (const Move& move : start.moves) move.to.expression();
  }
  if (!solution.best_play) return;
  solution.best_play->replay([](const MoveRef& move) { move.text(); });
}

}  // namespace
}  // namespace grundy

int main(int argc, char** argv) {
  std::string source;
  std::getline(std::cin, source);
  grundy::Interpreter interpreter;
  const std::clock_t start = std::clock();
  if (argc > 1 && std::string_view(argv[1]) == "solve") {
    grundy::solve_as_text(interpreter, source);
  } else {
    show(interpreter.context(), interpreter.evaluate(source));
  }
  std::cout << static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC << '\n';
}
