// Finds the search space of a board game, so that all boards of one size share it.
#pragma once

#include <memory>
#include <type_traits>
#include <utility>

#include <boost/unordered/unordered_flat_map.hpp>

#include <grundy/games/board/diagram.hpp>
#include <grundy/games/board/hooks/places.hpp>
#include <grundy/solve/proof/ruleset_space.hpp>

namespace grundy {

// R is the game's ruleset with the search's hooks added.
template <class S, class R>
proof::Placed<S> place_board(Context& context, int rows, int columns, const StateOf<R>& state) {
  using Space = std::conditional_t<std::is_same_v<S, proof::PartizanSpace>, proof::RulesetSpace<R>,
                                   proof::ImpartialRulesetSpace<R>>;
  struct Kept : boost::unordered_flat_map<int, std::shared_ptr<S>> {};
  std::shared_ptr<S>& space = context.cache<Kept>()[rows * (max_board_cells + 1) + columns];
  if (!space) space = std::make_shared<Space>(R(Diagram{rows, columns, {}}));
  return {space, proof::pack(state)};
}

}  // namespace grundy
