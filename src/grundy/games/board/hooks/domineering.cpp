#include <grundy/games/board/hooks/board_space.hpp>
#include <grundy/games/board/hooks/cram.hpp>
#include <grundy/games/board/hooks/domineering.hpp>

namespace grundy {
namespace {

template <class S, class Bits>
proof::Placed<S> place_dominoes(Context& context, int rows, int columns, Bits empty) {
  using Rules = std::conditional_t<std::is_same_v<S, proof::PartizanSpace>,
                                   SearchedDomineering<Bits>, SearchedCram<Bits>>;
  return place_board<S, Rules>(context, rows, columns, {empty});
}

}  // namespace

template <class S>
proof::Placed<S> place_in(Context& context, const Domineering<Word>& rules,
                          const Planes<Word, 1>& state) {
  return place_dominoes<S>(context, rules.grid.rows(), rules.grid.columns(), state[0]);
}

template <class S>
proof::Placed<S> place_in(Context& context, const Domineering<WideBits>& rules,
                          const Planes<WideBits, 1>& state) {
  if (rules.grid.rows() * rules.grid.columns() > capacity<DoubleWord>) return {};
  DoubleWord empty = 0;
  for_each_cell(state[0], [&](int cell) { empty |= only<DoubleWord>(cell); });
  return place_dominoes<S>(context, rules.grid.rows(), rules.grid.columns(), empty);
}

template proof::Placed<proof::PartizanSpace> place_in(Context&, const Domineering<Word>&,
                                                      const Planes<Word, 1>&);
template proof::Placed<proof::ImpartialSpace> place_in(Context&, const Domineering<Word>&,
                                                       const Planes<Word, 1>&);
template proof::Placed<proof::PartizanSpace> place_in(Context&, const Domineering<WideBits>&,
                                                      const Planes<WideBits, 1>&);
template proof::Placed<proof::ImpartialSpace> place_in(Context&, const Domineering<WideBits>&,
                                                       const Planes<WideBits, 1>&);

}  // namespace grundy
