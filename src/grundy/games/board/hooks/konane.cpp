// What the searches know about Konane.
#include <grundy/games/board/hooks/board_space.hpp>
#include <grundy/games/board/konane.hpp>

namespace grundy {
namespace {

struct SearchedKonane : Konane<Word> {
  using Konane::Konane;

  int size(const State& state) const { return count(state[0] | state[1]); }
  bool is_small(const State& state) const { return size(state) <= 3; }

  int lead(const State& state, Player player) const {
    int moves_ahead = 0;
    moves(state, player, [&](Move /*move*/) { ++moves_ahead; });
    moves(state, opponent(player), [&](Move /*move*/) { --moves_ahead; });
    return moves_ahead * proof::move_worth / 2;
  }
};

}  // namespace

template <class S>
proof::Placed<S> place_in(Context& context, const Konane<Word>& rules,
                          const Planes<Word, 3>& state) {
  return place_board<S, SearchedKonane>(context, rules.grid.rows(), rules.grid.columns(), state);
}

template proof::Placed<proof::PartizanSpace> place_in(Context&, const Konane<Word>&,
                                                      const Planes<Word, 3>&);
template proof::Placed<proof::ImpartialSpace> place_in(Context&, const Konane<Word>&,
                                                       const Planes<Word, 3>&);

}  // namespace grundy
