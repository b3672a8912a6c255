// Hackenbush with blue edges for Left, red ones for Right and green ones for either.
#pragma once

#include <grundy/games/graph/hackenbush_picture.hpp>
#include <grundy/solve/position.hpp>

namespace grundy {

Position coloured_hackenbush(HackenbushPicture picture);

}  // namespace grundy
