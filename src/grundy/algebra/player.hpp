// The two players, and who wins.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace grundy {

enum class Player : std::uint8_t { left, right };

inline constexpr std::array<Player, 2> both_players = {Player::left, Player::right};

constexpr Player opponent(Player player) {
  return player == Player::left ? Player::right : Player::left;
}

constexpr std::string_view name(Player player) { return player == Player::left ? "left" : "right"; }

// How the game ends for the player to move, under best play. A greater result is a better one.
enum class Result : std::int8_t { loss = -1, draw = 0, win = 1 };

// The same ending, seen by the other player.
constexpr Result operator-(Result result) { return static_cast<Result>(-static_cast<int>(result)); }

constexpr Result win_if(bool wins) { return wins ? Result::win : Result::loss; }

// "N", "P" or "D".
constexpr std::string_view letter(Result result) {
  return result == Result::win ? "N" : result == Result::loss ? "P" : "D";
}

// The result for each player, moving first.
struct Outcome {
  Result left;
  Result right;

  constexpr Result operator[](Player mover) const { return mover == Player::left ? left : right; }
  bool operator==(const Outcome&) const = default;
};

// "N", "P", "L", "R" or "D"; both results, as in "P/D", where only one start is a draw.
inline std::string to_string(Outcome outcome) {
  if (outcome.left == outcome.right) return std::string(letter(outcome.left));
  if (outcome.left == -outcome.right) return outcome.left == Result::win ? "L" : "R";
  return {letter(outcome.left)[0], '/', letter(outcome.right)[0]};
}

}  // namespace grundy
