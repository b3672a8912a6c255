// The board games as positions. In a diagram x is Left's, o is Right's, . is empty and # a wall.
#pragma once

#include <grundy/games/board/diagram.hpp>
#include <grundy/solve/position.hpp>

namespace grundy {

Position domineering(const Diagram& diagram);
Position clobber(const Diagram& diagram);
Position amazons(const Diagram& diagram);
Position konane(const Diagram& diagram);

// Throws InputError if a group has no liberty.
Position nogo(const Diagram& diagram);

}  // namespace grundy
