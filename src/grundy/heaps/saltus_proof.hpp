// Proves an arithmetic period, by checking the mex rule for all heaps at once.
#pragma once

#include <grundy/base/limits.hpp>
#include <grundy/heaps/period.hpp>

namespace grundy::heaps {

// Whether `period`, which has a saltus and holds for `values`, is shown to hold for ever. False if
// it does not, if more values are needed, or if the proof would be too large.
bool saltus_holds(const HeapRules& rules, const ValueArray& values, const Period& period,
                  Limits& limits);

}  // namespace grundy::heaps
