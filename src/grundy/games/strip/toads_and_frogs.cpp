#include <grundy/games/board/board_position.hpp>
#include <grundy/games/strip/toads_and_frogs.hpp>

namespace grundy {

Position toads_and_frogs(const Diagram& diagram) { return board_position<ToadsAndFrogs>(diagram); }

}  // namespace grundy
