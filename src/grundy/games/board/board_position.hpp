// From a diagram to a position, in the narrowest bitboard that holds it.
#pragma once

#include <grundy/games/board/bits.hpp>
#include <grundy/games/board/diagram.hpp>
#include <grundy/games/board/hooks/places.hpp>
#include <grundy/solve/ruleset_part.hpp>

namespace grundy {

// Rules<Bits> is made from the diagram and `parameters`, and its start(diagram) gives the state.
template <template <class> class Rules, class... Parameters>
Position board_position(const Diagram& diagram, const Parameters&... parameters) {
  const auto make = [&](auto rules) {
    auto state = rules.start(diagram);
    return make_position(std::move(rules), std::move(state));
  };
  if (diagram.cells.size() <= capacity<Word>) return make(Rules<Word>(diagram, parameters...));
  return make(Rules<WideBits>(diagram, parameters...));
}

}  // namespace grundy
