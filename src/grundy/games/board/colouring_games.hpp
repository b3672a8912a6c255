// Col and Snort as positions. Besides the usual letters, l marks an empty cell that only Left may
// use, and r one that only Right may.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <grundy/games/board/diagram.hpp>
#include <grundy/solve/position.hpp>

namespace grundy {

enum class ColouringGame : std::uint8_t { col, snort };

// The letters, in the order of the lists of vertices that may follow a graph's edges.
inline constexpr std::string_view vertex_list_letters = "xolr#";

// A graph whose vertices are the cells of a one-row diagram.
struct CellGraph {
  std::vector<std::string> names;  // as expressions
  std::vector<std::pair<int, int>> edges;

  std::string expression(std::string_view game, FunctionRef<char(int)> letter_at) const;
};

// On the diagram's grid, unless a graph is given.
Position colouring(ColouringGame game, const Diagram& diagram,
                   const std::shared_ptr<const CellGraph>& graph = {});

}  // namespace grundy
