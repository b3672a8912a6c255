// Nimber arithmetic on whole arrays, element by element.
//
// The spans of one call have one length, or it throws InputError. `out` may be the same array as
// an operand, but must not overlap one otherwise. Division by 0 throws InputError with the index,
// and leaves the elements of `out` from there on as they were.
#pragma once

#include <cstdint>
#include <span>

#include <grundy/base/cpu.hpp>

namespace grundy {

using Nimbers = std::span<const std::uint64_t>;
using NimbersOut = std::span<std::uint64_t>;

void nim_add(Nimbers a, Nimbers b, NimbersOut out);
void nim_mul(Nimbers a, Nimbers b, NimbersOut out, Isa isa = best_isa());
void nim_div(Nimbers a, Nimbers b, NimbersOut out, Isa isa = best_isa());
void nim_inv(Nimbers a, NimbersOut out, Isa isa = best_isa());
void nim_pow(Nimbers a, std::uint64_t exponent, NimbersOut out, Isa isa = best_isa());
void nim_sqrt(Nimbers a, NimbersOut out, Isa isa = best_isa());

// The sum of all the elements.
std::uint64_t nim_sum(Nimbers a);

}  // namespace grundy
