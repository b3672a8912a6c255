// What the searches know about Clobber.
#include <grundy/games/board/clobber.hpp>
#include <grundy/games/board/hooks/board_space.hpp>

namespace grundy {
namespace {

struct SearchedClobber : Clobber<Word> {
  using Clobber::Clobber;

  static constexpr bool all_small = true;
  static constexpr bool looks_ahead = true;

  bool is_small(const State& state) const {
    return size(state) <= (grid.rows() == 1 || grid.columns() == 1 ? 14 : 9);
  }

  // Stones count, those beside their own kind most. So does leaving few stones free to answer.
  int lead(const State& state, Player player) const {
    const auto worth = [&](Word stones) {
      return 96 * count(stones) + 48 * count(stones & grid.neighbours(stones));
    };
    const Word own = state[plane_of(player)];
    const Word others = state[plane_of(opponent(player))];
    return worth(own) - worth(others) - 64 * count(others & grid.neighbours(own));
  }
};

}  // namespace

template <class S>
proof::Placed<S> place_in(Context& context, const Clobber<Word>& rules,
                          const Planes<Word, 2>& state) {
  return place_board<S, SearchedClobber>(context, rules.grid.rows(), rules.grid.columns(), state);
}

template proof::Placed<proof::PartizanSpace> place_in(Context&, const Clobber<Word>&,
                                                      const Planes<Word, 2>&);
template proof::Placed<proof::ImpartialSpace> place_in(Context&, const Clobber<Word>&,
                                                       const Planes<Word, 2>&);

}  // namespace grundy
