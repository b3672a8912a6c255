// Sets of nim values, as words of bits.
#pragma once

#include <cstdint>

namespace grundy::heaps {

// The set of v ^ `value` for v in `set`. `value` is below 64.
inline std::uint64_t add_to_each(std::uint64_t set, unsigned value) {
  std::uint64_t lower = 0xffffffff;
  for (unsigned bit = 32; bit > 0; bit /= 2, lower ^= lower << bit) {
    if ((value & bit) != 0) set = (set & lower) << bit | (set >> bit & lower);
  }
  return set;
}

}  // namespace grundy::heaps
