#include <grundy/games/board/amazons.hpp>
#include <grundy/games/board/board_games.hpp>
#include <grundy/games/board/board_position.hpp>

namespace grundy {

Position amazons(const Diagram& diagram) { return board_position<Amazons>(diagram); }

}  // namespace grundy
