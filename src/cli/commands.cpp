#include <cli/command.hpp>

namespace grundy::cli {

// Each is defined in the file of its name.
std::unique_ptr<Command> solve_command();
std::unique_ptr<Command> eval_command();
std::unique_ptr<Command> table_command();
std::unique_ptr<Command> period_command();
std::unique_ptr<Command> pattern_command();
std::unique_ptr<Command> play_command();
std::unique_ptr<Command> draw_command();
std::unique_ptr<Command> judge_command();
std::unique_ptr<Command> games_command();
std::unique_ptr<Command> describe_command();

std::span<const CommandInfo> commands() {
  static constexpr CommandInfo all[] = {
      {"solve", "Say who wins, and how", solve_command},
      {"eval", "Evaluate expressions, given as arguments or one to a line", eval_command},
      {"table", "Evaluate an expression over ranges of its variables", table_command},
      {"period", "Find and prove the period of a take-and-break game", period_command},
      {"pattern", "Find a formula for an expression's table", pattern_command},
      {"play", "Play a game against Grundy", play_command},
      {"draw", "Draw a position, a game tree or a thermograph as SVG", draw_command},
      {"judge", "Answer a contest problem's input, in its exact format", judge_command},
      {"games", "List the games and functions, or explain one", games_command},
      {"describe", "Print the manual page or the shell completion", describe_command},
  };
  return all;
}

}  // namespace grundy::cli
