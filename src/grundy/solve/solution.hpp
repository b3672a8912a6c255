// All that `solve` says about a position, for any front end to show.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <grundy/solve/query.hpp>

namespace grundy {

struct Request {
  std::optional<Player> first = {};  // ask about one player only
  Play play = Play::normal;
  std::size_t moves = 1;  // how many winning moves are wanted for each player
};

// What happens when one player starts.
struct Start {
  std::optional<Player> player;  // nothing if it makes no difference who starts
  Result result;
  std::vector<Move> moves;
  std::optional<std::uint64_t> distance = {};  // to the end, where the method gives it
};

struct Solution {
  std::string outcome;  // as outcome() prints it; N, P or D if one player was asked about
  std::optional<std::string> value = {};  // where it comes cheaply
  std::string method = {};
  std::vector<Start> starts = {};
  std::optional<BestPlay> best_play = {};  // in a scoring game, in place of a value
};

Solution solve(Context& context, const Position& position, const Request& request = {});

}  // namespace grundy
