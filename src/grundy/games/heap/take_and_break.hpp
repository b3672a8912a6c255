// Games on one heap, in which a move takes tokens, splits the heap, or does both.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include <grundy/base/integer.hpp>
#include <grundy/heaps/heap_rules.hpp>
#include <grundy/heaps/period.hpp>
#include <grundy/solve/position.hpp>

namespace grundy {

// Heaps are not negative, and amounts are positive. A bad code throws InputError.
Position subtraction(std::vector<Integer> amounts, Integer heap);
Position octal(std::string_view code, Integer heap);
Position kayles(Integer heap);
Position dawsons_kayles(Integer heap);
Position grundys_game(Integer heap);
Position lasker(Integer heap);

inline constexpr Period lasker_period{1, 4, 4, "Sprague's formula for Lasker's Nim"};

// The rules of a position that is one heap of a game whose values the sequence engine computes.
std::optional<HeapRules> heap_rules_of(const Position& position);

}  // namespace grundy
