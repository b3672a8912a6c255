// What can be asked of a position, and the shapes of the answers.
#pragma once

#include <cstddef>
#include <functional>
#include <limits>
#include <optional>
#include <string>
#include <vector>

#include <grundy/algebra/player.hpp>
#include <grundy/base/integer.hpp>
#include <grundy/solve/position.hpp>

namespace grundy {

enum class Play : std::uint8_t { normal, misere };

inline constexpr std::size_t all_moves = std::numeric_limits<std::size_t>::max();

struct Query {
  Player mover = Player::left;
  Play play = Play::normal;
  std::size_t moves = 0;  // how many winning moves are wanted
};

struct Verdict {
  Result result = Result::loss;  // for the mover
  std::string method = {};
  std::vector<Move> moves = {};                // moves that win; in a draw, moves that hold it
  std::optional<std::string> value = {};       // the position's value, if the method came by it
  std::optional<std::uint64_t> distance = {};  // likewise, the moves until the end of best play
};

// The verdict on a position whose winning moves `generate` visits.
Verdict verdict_from_winning_moves(Context& context, const Query& query, std::string method,
                                   FunctionRef<void(MoveVisitor)> generate);

struct NimValue {
  Integer value;
  std::string method;
};

struct BestPlay {
  Integer score;  // the mover's points less the opponent's
  std::string method;
  std::function<void(MoveVisitor)> replay;  // visits the moves of best play, in order
};

}  // namespace grundy
