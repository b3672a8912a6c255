#include <grundy/games/board/board_games.hpp>
#include <grundy/games/board/board_position.hpp>
#include <grundy/games/board/konane.hpp>

namespace grundy {

Position konane(const Diagram& diagram) { return board_position<Konane>(diagram); }

}  // namespace grundy
