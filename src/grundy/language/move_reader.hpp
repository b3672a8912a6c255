// Finds the move that a person means. It works for every game, from the moves' own descriptions:
// the whole of "take 2 from heap 1" will do, and so will "2 1".
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace grundy {

// The index of the description that `typed` stands for. Throws InputError, with the reason, if it
// stands for none or for several. There is at least one description.
std::size_t read_move(std::string_view typed, std::span<const std::string> descriptions);

}  // namespace grundy
