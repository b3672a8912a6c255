// Finds the period of a nim sequence, where the values so far prove one.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include <grundy/heaps/heap_rules.hpp>
#include <grundy/heaps/value_array.hpp>

namespace grundy {

// G(n + period) = G(n) + saltus for all n >= preperiod; no smaller period or preperiod has that.
struct Period {
  std::size_t preperiod;
  std::size_t period;
  std::uint64_t saltus = 0;
  std::string_view theorem = {};
};

// A period with no saltus, if the values prove one. Takes near linear time and no memory.
std::optional<Period> proved_period(const HeapRules& rules, const ValueArray& values);

// A period with a saltus that the last half of the values show, and that may or may not last. Only
// games that split heaps in three are looked at: no finite octal game has one (Austin).
std::optional<Period> observed_saltus(const HeapRules& rules, const ValueArray& values);

// `bytes` holds items of `width` bytes. The first index, from 1 and before `tail`, at which all the
// items from `tail` on occur as well.
std::optional<std::size_t> earlier_occurrence(std::span<const std::byte> bytes, std::size_t width,
                                              std::size_t tail);

}  // namespace grundy
