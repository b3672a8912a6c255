// Nim values of large positions, by Lemoine and Viennot's method. To learn that a position is not
// *n, one option equal to *n is enough, so most options are never searched; where a position
// splits, all its parts but the largest are replaced by their nim values.
#pragma once

#include <cstdint>

#include <grundy/base/context.hpp>
#include <grundy/solve/proof/scout.hpp>
#include <grundy/solve/proof/space.hpp>

namespace grundy::proof {

// Both throw Unsuited if they meet a nim value above 30 or play that is very long.
unsigned nim_value(Context& context, const Placed<ImpartialSpace>& position,
                   std::uint64_t most_nodes = unlimited_nodes);
bool has_nim_value(Context& context, const Placed<ImpartialSpace>& position, unsigned value);

}  // namespace grundy::proof
