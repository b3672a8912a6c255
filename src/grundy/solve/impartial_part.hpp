// The impartial form of a game, in which both players may make every move.
#pragma once

#include <optional>
#include <string>

#include <grundy/solve/query.hpp>

namespace grundy {

// Writes the impartial form of a part, given the part's own expression.
using ImpartialSpelling = std::string (*)(const std::string& expression);

// With no spelling, each partizan part is written impartial(...). Throws InputError for a game that
// the last move does not decide.
Position impartial(const Position& position, ImpartialSpelling spelling = nullptr);

// The verdict in normal play on an impartial sum that holds such a form. It spares the largest of
// them its nim value, and asks only whether that equals the rest.
std::optional<Verdict> decide_by_couples(Context& context, const Position& position,
                                         const Query& query);

}  // namespace grundy
