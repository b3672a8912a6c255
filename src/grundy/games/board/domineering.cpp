#include <grundy/games/board/board_games.hpp>
#include <grundy/games/board/board_position.hpp>
#include <grundy/games/board/domineering.hpp>

namespace grundy {

Position domineering(const Diagram& diagram) { return board_position<Domineering>(diagram); }

}  // namespace grundy
