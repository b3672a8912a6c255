// The oracle for sums of any games, with cycles and endings too. It knows only each part's moves.
#pragma once

#include <array>
#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <grundy/language/interpreter.hpp>
#include <grundy/solve/query.hpp>

#include "support/random.hpp"

namespace grundy::testing {

// Lists every reachable sum, then labels them from the definitions, a distance at a time.
class PlainRetrograde {
 public:
  struct Label {
    Result result = Result::draw;  // for the mover
    int distance = 0;
  };

  // It gives up after `most` sums.
  PlainRetrograde(Context& context, const Position& start, std::size_t most);

  // False if it gave up, or met parts that end the game in different ways.
  bool is_whole() const { return is_whole_; }

  // For a position that play can reach.
  Label label(const Position& position, Player mover, Play play);

 private:
  using Sum = std::vector<std::size_t>;  // the numbers of its parts

  struct Turn {
    std::optional<Result> ending;
    std::vector<std::size_t> options;
  };

  Sum parts_of(const Position& position);
  std::size_t number(Sum sum, Player mover);
  const std::vector<Sum>& options_of(std::size_t part, Player mover);
  void expand(std::size_t turn);
  std::vector<Label> labels(Play play) const;

  Context& context_;
  std::map<std::string, std::size_t> part_numbers_;
  std::vector<Position> parts_;
  std::map<std::pair<std::size_t, Player>, std::vector<Sum>> part_options_;
  std::map<std::pair<Sum, Player>, std::size_t> numbers_;
  std::vector<const std::pair<Sum, Player>*> keys_;
  std::vector<Turn> turns_;
  std::array<std::vector<Label>, 2> labels_;
  bool is_whole_ = true;
};

// Holds the position's winner, winning moves, distance and value to the oracle, for each player, in
// normal and misère play. Returns false, with nothing checked, if the oracle is not whole.
bool check_by_retrograde(Interpreter& interpreter, const std::string& expression, Random& random,
                         std::size_t most_sums = 1'000'000);

}  // namespace grundy::testing
