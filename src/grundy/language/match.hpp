// A game being played, with its history.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <grundy/solve/query.hpp>

namespace grundy {

class Match {
 public:
  // Reading a move goes through all the legal ones.
  static constexpr std::size_t max_moves = 2'000'000;

  struct Turn {
    Position position;
    Player mover;
    Integer left_lead = 0;  // in points
  };

  struct Advice {
    Result result;  // for the mover, counting the points so far
    std::string move;
  };

  Match(Context& context, Position start, Player first, Play play);

  const Turn& now() const { return turns_.back(); }
  std::size_t moves_played() const { return turns_.size() - 1; }

  // The result for the mover, if play is over.
  std::optional<Result> ending() const;

  // The legal moves in words. Throws LimitError past max_moves.
  std::vector<std::string> legal_moves() const;

  // A best move, while play is not over.
  Advice advice() const;

  // Each returns the move in words. Text that is no legal move throws InputError with the reason.
  std::string play(std::string_view typed);
  std::string play_best();

  void undo() { turns_.pop_back(); }

 private:
  struct Step {
    std::string text;
    Turn next;
  };

  Step step(const MoveRef& move) const;
  Step legal_step(std::size_t index) const;
  std::pair<Result, Step> best_step() const;
  std::string take(Step step);
  Result by_points(const Integer& still_to_come) const;

  Context& context_;
  Play play_;
  std::vector<Turn> turns_;
};

}  // namespace grundy
