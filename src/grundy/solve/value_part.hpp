// Positions that come from the algebra rather than from a ruleset.
#pragma once

#include <vector>

#include <grundy/algebra/game.hpp>
#include <grundy/solve/position.hpp>

namespace grundy {

// The game that is played on the canonical form. It must not outlive the context.
Position value_position(Context& context, Game value);

// {left | right} as written, unsimplified, so that its moves and its misere play are the user's.
Position braces(std::vector<Position> left, std::vector<Position> right);

// {options | their negatives}
Position plus_minus(std::vector<Position> options);

// The position with the players' roles exchanged.
Position negative(const Position& position);

}  // namespace grundy
