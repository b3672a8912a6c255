// What takes the place of a nim value where play may cycle, or a rule may end the whole game.
#pragma once

#include <cstdint>
#include <vector>

#include <grundy/base/integer.hpp>

namespace grundy {

// How play can go. A sum's course is the greatest of its parts'.
enum class Course : std::uint8_t {
  short_game,  // it always ends, and only by a player running out of moves
  ends_early,  // it always ends, but a rule may end it with a result
  loopy,       // a state may come round again
};

struct ExtendedValue {
  enum class Type : std::uint8_t {
    finite,    // the part plays as a Nim heap of size `value`
    infinite,  // it can keep play going; `exits` are the finite values one move away
    threat,    // the mover can end the whole game with a win
    won,       // the game has ended, and the mover has won
    lost,
    unknown,  // none of these says enough, so a sum must be searched
  };

  Type type = Type::finite;
  Integer value = 0;
  // Falls each time a player restores `value`, so that one who keeps it low cannot go in circles.
  std::uint32_t delay = 0;
  std::vector<std::uint32_t> exits = {};
};

}  // namespace grundy
