// The figure of each game. It is made from the position's expression, so rulesets know nothing of
// drawing, and a game that is not listed is shown as text.
#pragma once

#include <vector>

#include <grundy/draw/figure.hpp>
#include <grundy/language/interpreter.hpp>

namespace grundy {

// One for each part.
std::vector<draw::Figure> figures_of(Interpreter& interpreter, const Position& position);

}  // namespace grundy
