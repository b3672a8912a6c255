#include <grundy/games/board/board_games.hpp>
#include <grundy/games/board/board_position.hpp>
#include <grundy/games/board/clobber.hpp>

namespace grundy {

Position clobber(const Diagram& diagram) { return board_position<Clobber>(diagram); }

}  // namespace grundy
