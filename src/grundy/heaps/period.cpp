#include <algorithm>
#include <cstring>
#include <vector>

#include <grundy/heaps/period.hpp>

namespace grundy {
namespace {

// A period p from n0 >= 1 holds for ever if it holds for the first `size` heaps, and n0 + p is at
// most what this returns. Let t be the largest take.
//
// With no splits, a value depends on the t before it. Otherwise (Guy and Smith), a heap of at least
// m * (n0 + p) + t leaves, of its m parts, one of at least n0 + p, so its options are those of the
// heap that is p smaller. Where parts must differ, m = 3 leaves room to replace the split (a, a) by
// (a - p, a + p).
std::size_t latest_repeat(const HeapRules& rules, std::size_t size) {
  const int parts = rules.unequal_parts() ? 3 : std::max(rules.most_parts(), 1);
  return (size - std::min<std::uint64_t>(size, rules.largest_take())) / parts;
}

// The least period divides any other, so prime factors are taken out while they can be.
template <class Value>
Period least_period(std::span<const Value> values, std::size_t start, std::size_t multiple) {
  const std::span<const Value> cycle = values.subspan(start, multiple);
  std::size_t period = multiple, rest = multiple;
  for (std::size_t factor = 2; rest > 1; ++factor) {
    if (factor * factor > rest) factor = rest;
    for (; rest % factor == 0; rest /= factor) {
      const std::size_t shorter = period / factor;
      if (std::ranges::equal(cycle.first(period - shorter),
                             cycle.subspan(shorter, period - shorter))) {
        period = shorter;
      }
    }
  }
  while (start > 0 && values[start - 1] == values[start - 1 + period]) --start;
  return {start, period};
}

}  // namespace

// memmem is linear, but first studies all of the pattern. Most searches fail on a short start of
// it, so the pattern grows in steps.
std::optional<std::size_t> earlier_occurrence(std::span<const std::byte> bytes, std::size_t width,
                                              std::size_t tail) {
  const std::span<const std::byte> pattern = bytes.subspan(tail * width);
  std::size_t length = std::min<std::size_t>(256, pattern.size());
  for (std::size_t from = width; from < tail * width;) {
    const std::size_t end = (tail - 1) * width + length;
    const void* found = memmem(&bytes[from], end - from, pattern.data(), length);
    if (found == nullptr) break;
    from = static_cast<std::size_t>(static_cast<const std::byte*>(found) - bytes.data());
    if (from % width != 0) {
      from += width - from % width;
    } else if (std::memcmp(found, pattern.data(), pattern.size()) == 0) {
      return from / width;
    } else {
      length = std::min(16 * length, pattern.size());
    }
  }
  return std::nullopt;
}

std::optional<Period> proved_period(const HeapRules& rules, const ValueArray& values) {
  const std::size_t tail = latest_repeat(rules, values.size());
  if (const auto start = earlier_occurrence(values.bytes(), values.width(), tail)) {
    Period period =
        values.visit([&](auto all) { return least_period(all, *start, tail - *start); });
    period.theorem = rules.most_parts() <= 1 ? "a repeated window as long as the largest take"
                                             : "the Guy-Smith periodicity theorem";
    return period;
  }
  return std::nullopt;
}

std::optional<Period> observed_saltus(const HeapRules& rules, const ValueArray& values) {
  if (rules.most_parts() < 3 || values.size() < 16) return std::nullopt;
  std::vector<std::uint32_t> steps(values.size() - 1);
  for (std::size_t n = 0; n < steps.size(); ++n) steps[n] = values[n + 1] - values[n];
  const std::span<const std::uint32_t> all = steps;
  const std::size_t tail = steps.size() / 2;
  const auto start = earlier_occurrence(std::as_bytes(all), sizeof steps[0], tail);
  if (!start) return std::nullopt;
  Period period = least_period(all, *start, tail - *start);
  const std::uint32_t before = values[period.preperiod],
                      after = values[period.preperiod + period.period];
  if (after <= before) return std::nullopt;
  period.saltus = after - before;
  return period;
}

}  // namespace grundy
