// The field of all finite nimbers. Operands must not be negative, or InputError is thrown.
#pragma once

#include <grundy/base/integer.hpp>
#include <grundy/base/limits.hpp>

namespace grundy {

Integer nim_add(const Integer& a, const Integer& b);
Integer nim_mul(const Integer& a, const Integer& b);
Integer nim_sqrt(const Integer& a);

// Division by 0 throws InputError.
Integer nim_inv(const Integer& a);
Integer nim_div(const Integer& a, const Integer& b);

// A negative exponent gives a power of the inverse. The work grows with the lengths of both
// operands, so `limits` can stop it.
Integer nim_pow(const Integer& a, const Integer& exponent, Limits& limits);

}  // namespace grundy
