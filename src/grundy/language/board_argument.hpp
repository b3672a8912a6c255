// The arguments that describe a board.
#pragma once

#include <cstdint>
#include <string_view>

#include <grundy/games/board/diagram.hpp>
#include <grundy/language/call.hpp>

namespace grundy {

// Either one string of `letters`, or the rows and columns of the board that `sized` makes.
inline Diagram board_argument(const Call& call, std::string_view letters,
                              Diagram (*sized)(std::int64_t, std::int64_t) = Diagram::empty) {
  if (call.size() >= 2) return sized(call.word(0, 0), call.word(1, 0));
  const std::string& text = call.string(0);
  try {
    return Diagram::read(text, letters);
  } catch (const InputError& error) {
    throw ArgumentError(0, error.what());
  }
}

}  // namespace grundy
