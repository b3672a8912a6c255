// Sums of impartial games in normal play, by the Sprague-Grundy theorem.
#pragma once

#include <string>

#include <grundy/solve/query.hpp>

namespace grundy {

// "0", "*" or "*n".
std::string nimber_text(const Integer& value);

// The mover loses just where the nim value is `goal`, and wins by a move to it.
Verdict decide_by_nim_values(Context& context, const Position& position, const Query& query,
                             int goal = 0);

}  // namespace grundy
