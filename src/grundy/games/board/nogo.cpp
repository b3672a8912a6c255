#include <grundy/games/board/board_games.hpp>
#include <grundy/games/board/board_position.hpp>
#include <grundy/games/board/nogo.hpp>

namespace grundy {

Position nogo(const Diagram& diagram) { return board_position<NoGo>(diagram); }

}  // namespace grundy
