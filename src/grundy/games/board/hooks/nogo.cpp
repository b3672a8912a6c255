// What the searches know about NoGo.
#include <grundy/games/board/hooks/board_space.hpp>
#include <grundy/games/board/nogo.hpp>

namespace grundy {
namespace {

struct SearchedNoGo : NoGo<Word> {
  using NoGo::NoGo;

  static constexpr bool looks_ahead = true;

  bool is_small(const State& state) const { return size(state) <= (grid.rows() == 1 ? 8 : 4); }

  // On a strip, a run of like stones plays as one stone does.
  template <class Visit>
  void pieces(State state, Visit&& visit) const {
    while (grid.rows() == 1) {
      const Word repeated = (state[0] & state[0] >> 1) | (state[1] & state[1] >> 1);
      if (!repeated) break;
      const Word before = only<Word>(lowest(repeated)) - 1;
      state = state.map([&](Word plane) { return (plane & before) | (plane >> 1 & ~before); });
    }
    for_each_component<NoGo>(*this, state, visit);
  }

  int lead(const State& state, Player player) const {
    return 128 * count(legal(state, player)) - 192 * count(legal(state, opponent(player)));
  }

  // A cell that is illegal for a player stays so.
  int guarantee(const State& state, Player player) const {
    return -count(legal(state, opponent(player)));
  }
};

}  // namespace

template <class S>
proof::Placed<S> place_in(Context& context, const NoGo<Word>& rules, const Planes<Word, 3>& state) {
  return place_board<S, SearchedNoGo>(context, rules.grid.rows(), rules.grid.columns(), state);
}

template proof::Placed<proof::PartizanSpace> place_in(Context&, const NoGo<Word>&,
                                                      const Planes<Word, 3>&);
template proof::Placed<proof::ImpartialSpace> place_in(Context&, const NoGo<Word>&,
                                                       const Planes<Word, 3>&);

}  // namespace grundy
