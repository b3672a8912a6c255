// The questions that front ends ask. Each picks the cheapest exact method for the position.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <grundy/solve/budget.hpp>
#include <grundy/solve/extended_value.hpp>
#include <grundy/solve/position.hpp>
#include <grundy/solve/query.hpp>

namespace grundy {

// Who wins with query.mover to move, and how. In a scoring game, to win is to score above 0.
Verdict decide(Context& context, const Position& position, const Query& query);

Outcome outcome(Context& context, const Position& position, Play play = Play::normal);

// For a position that is not a scoring game.
Course course(Context& context, const Position& position);

// The moves until the end if the winner hurries and the loser stalls; nothing in a draw.
std::optional<std::uint64_t> remoteness(Context& context, const Position& position, Player mover);

// Throws InputError unless every part is impartial.
Integer nim_value(Context& context, const Position& position, Effort effort = Effort::full);

// Both throw InputError unless the position is a scoring game.
Integer score(Context& context, const Position& position);
BestPlay best_play(Context& context, const Position& position);

std::vector<Position> options(Context& context, const Position& position, Player player);

// The position's value in the notation that reads back; for a scoring game, its score.
// A text that would be longer than `enough` may be cut short, somewhere past that length.
std::string value_text(Context& context, const Position& position, Effort effort = Effort::full,
                       std::size_t enough = std::string::npos);

// The same, if the position has a value and it takes next to no work.
std::optional<std::string> cheap_value_text(Context& context, const Position& position);

}  // namespace grundy
