// Where to put the vertices of a graph.
#pragma once

#include <vector>

#include <grundy/draw/figure.hpp>

namespace grundy::draw {

// Edges are about one unit long, and no coordinate is negative. A graph with ground vertices stands
// on them, and has each vertex at the height of its distance from the ground.
std::vector<Point> lay_out(const GraphFigure& graph);

}  // namespace grundy::draw
