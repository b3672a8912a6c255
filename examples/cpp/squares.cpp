#include <iostream>

#include <grundy/games/heap/nim.hpp>
#include <grundy/solve/ruleset_part.hpp>
#include <grundy/solve/solution.hpp>

// Take a square number of stones.
struct Squares {
  using State = int;

  static void moves(int stones, auto&& visit) {
    for (int root = 1; root * root <= stones; ++root) visit(stones - root * root);
  }

  static std::string expression(int stones) { return grundy::format("squares({})", stones); }
};

int main() {
  grundy::Context context;
  const grundy::Position sum = grundy::make_position(Squares{}, 29) + grundy::nim({1});
  const grundy::Solution solution = grundy::solve(context, sum);
  std::cout << solution.outcome << ' ' << solution.value.value_or("?") << '\n';
  for (const grundy::Move& move : solution.starts[0].moves)
    std::cout << move.to.expression() << '\n';
}
