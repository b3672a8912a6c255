// The top of a game tree.
#pragma once

#include <optional>

#include <grundy/draw/svg.hpp>
#include <grundy/solve/position.hpp>

namespace grundy::draw {

inline constexpr std::size_t max_tree_nodes = 500;

// Left's moves are blue, Right's red, and moves open to both grey. Each node shows its position
// and, where that comes cheaply, its value. By default it has as many levels as fit a page. Throws
// LimitError past max_tree_nodes.
Svg tree_svg(Context& context, const Position& root, std::optional<int> depth);

}  // namespace grundy::draw
