// Holds a position's answers to a plain search that knows only its moves.
#pragma once

#include <map>
#include <set>
#include <string>

#include <grundy/language/interpreter.hpp>
#include <grundy/solve/query.hpp>

namespace grundy::testing {

// For games whose play always ends, with the last move or the score deciding. One object may check
// many positions, and remembers what it has searched.
class Conformance {
 public:
  // Checks who wins, one winning move and all of them, for each player, and that every option
  // reads back. Checks an impartial game's nim value and its moves to each value, and a scoring
  // game's score and line.
  void check(const std::string& expression, Play play = Play::normal);

  Interpreter& interpreter() { return interpreter_; }

  // The plain searches. They recurse, and remember positions by their expressions.
  bool wins(const Position& position, Player mover, Play play);
  int nim_value(const Position& position);
  Integer score(const Position& position);

 private:
  std::multiset<std::string> options_where(const Position& position, Player mover,
                                           FunctionRef<bool(const MoveRef&)> keep);
  void check_winner(const Position& position, Player mover, Play play);
  void check_nim_value(const Position& position);
  void check_score(const Position& position);

  Interpreter interpreter_;
  std::map<std::string, bool> wins_;
  std::map<std::string, int> nim_values_;
  std::map<std::string, Integer> scores_;
};

}  // namespace grundy::testing
