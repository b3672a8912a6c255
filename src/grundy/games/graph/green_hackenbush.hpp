// Green Hackenbush: cut any edge; whatever is no longer joined to the ground falls.
#pragma once

#include <grundy/games/graph/hackenbush_picture.hpp>
#include <grundy/solve/position.hpp>

namespace grundy {

// Every edge counts as green.
Position green_hackenbush(HackenbushPicture picture);

}  // namespace grundy
