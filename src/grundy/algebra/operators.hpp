// Functions of short games, as defined in Siegel's Combinatorial Game Theory, chapter II. Those
// that depend on a game's form use its canonical form. An undefined one throws InputError.
#pragma once

#include <grundy/algebra/algebra.hpp>

namespace grundy {

Integer birthday(Algebra& algebra, Game g);

// Whether, in every subposition, both players can move or neither can.
bool is_all_small(Algebra& algebra, Game g);

// For t > -1.
Game cool(Algebra& algebra, Game g, const Dyadic& t);
Game heat(Algebra& algebra, Game g, Game t);

// Overheating from s to t: the integer n becomes n copies of s, and every other move gains t.
Game overheat(Algebra& algebra, Game g, Game s, Game t);

// For a positive unit.
Game norton_product(Algebra& algebra, Game g, Game unit);

Game ordinal_sum(Algebra& algebra, Game base, Game branch);
Game atomic_weight(Algebra& algebra, Game g);

// One step of the atomic weight calculus, given the weights of Left's options less 2 and of Right's
// plus 2.
Game weight_from_options(Algebra& algebra, Game g, const Games& left, const Games& right);

// The simplest game that differs from g by an infinitesimal.
Game reduced(Algebra& algebra, Game g);

// The greatest of the gains from one move: G^L - G for Left, and G - G^R for Right.
Games incentives(Algebra& algebra, Game g, Player player);

// Tiny g, {0||0|-g}.
Game tiny(Algebra& algebra, Game g);

// Up-nth, and the sum of the first n of them; n >= 1.
Game up_power(Algebra& algebra, const Integer& n);
Game up_power_sum(Algebra& algebra, const Integer& n);

}  // namespace grundy
