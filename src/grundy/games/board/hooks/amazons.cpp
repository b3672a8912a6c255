// What the searches know about Amazons.
#include <grundy/games/board/amazons.hpp>
#include <grundy/games/board/hooks/board_space.hpp>

namespace grundy {
namespace {

struct SearchedAmazons : Amazons<Word> {
  using Amazons::Amazons;

  bool is_small(const State& state) const { return size(state) <= 3; }

  // Land counts, and so does hemming the opponent in, which also keeps the search narrow.
  int lead(const State& state, Player player) const {
    const Word empty = state[empty_plane];
    const Word own = state[plane_of(player)];
    const Word others = state[plane_of(opponent(player))];
    const int land = player == Player::left ? estimate(state) : -estimate(state);
    return 128 * land - 128 * count(reach(others, empty)) +
           64 * count(grid.surroundings(own) & empty) -
           192 * count(grid.surroundings(others) & empty);
  }
};

}  // namespace

template <class S>
proof::Placed<S> place_in(Context& context, const Amazons<Word>& rules,
                          const Planes<Word, 3>& state) {
  return place_board<S, SearchedAmazons>(context, rules.grid.rows(), rules.grid.columns(), state);
}

template proof::Placed<proof::PartizanSpace> place_in(Context&, const Amazons<Word>&,
                                                      const Planes<Word, 3>&);
template proof::Placed<proof::ImpartialSpace> place_in(Context&, const Amazons<Word>&,
                                                       const Planes<Word, 3>&);

}  // namespace grundy
