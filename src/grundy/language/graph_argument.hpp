// The EDGES argument of the games on graphs, and the vertices that go with it.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include <grundy/games/graph/graph.hpp>
#include <grundy/language/call.hpp>

namespace grundy {

enum class Colours { refused, allowed };

// A list of [a, b], or of [a, b, colour] too, whose ends are integers or strings.
Graph graph_argument(const Call& call, std::size_t index, Colours colours = Colours::refused);

// The vertex that `label`, found in argument `index`, stands for. It need not lie on an edge.
Vertex vertex_argument(const Call& call, std::size_t index, const Value& label, Graph& graph);

// In any letter case.
std::optional<Colour> colour_named(std::string_view word);

}  // namespace grundy
