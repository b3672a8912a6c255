// The hooks by which RulesetPart finds each board game's search spaces.
#pragma once

#include <grundy/base/context.hpp>
#include <grundy/games/board/bits.hpp>
#include <grundy/solve/proof/placed.hpp>

namespace grundy {

template <class Bits>
struct Amazons;
template <class Bits>
struct Clobber;
template <class Bits>
struct Domineering;
template <class Bits>
struct Konane;
template <class Bits>
struct NoGo;

// Each is defined for S = PartizanSpace and S = ImpartialSpace.
template <class S>
proof::Placed<S> place_in(Context&, const Amazons<Word>&, const Planes<Word, 3>&);
template <class S>
proof::Placed<S> place_in(Context&, const Clobber<Word>&, const Planes<Word, 2>&);
template <class S>
proof::Placed<S> place_in(Context&, const Domineering<Word>&, const Planes<Word, 1>&);
template <class S>
proof::Placed<S> place_in(Context&, const Domineering<WideBits>&, const Planes<WideBits, 1>&);
template <class S>
proof::Placed<S> place_in(Context&, const Konane<Word>&, const Planes<Word, 3>&);
template <class S>
proof::Placed<S> place_in(Context&, const NoGo<Word>&, const Planes<Word, 3>&);

}  // namespace grundy
