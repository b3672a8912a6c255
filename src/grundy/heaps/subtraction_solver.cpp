#include <algorithm>
#include <map>

#include <grundy/base/error.hpp>
#include <grundy/heaps/heap_solver.hpp>
#include <grundy/heaps/subtraction_solver.hpp>

namespace grundy {
namespace {

using Amounts = std::vector<std::uint64_t>;

// For amounts a <= b the period is a + b. Below b, runs of a zeros and a ones alternate; from b on,
// the move to a zero turns the zeros into twos (Winning Ways, chapter 4).
Integer two_amounts_value(const Integer& a, const Integer& b, const Integer& heap) {
  const Integer place = heap % (a + b);
  if (place / a % 2 == 1) return 1;
  return place < b ? 0 : 2;
}

// The sequence as runs of equal values. Where even the least amount is large the runs tend to be
// long, since a value can change only an amount after another has.
class Runs {
 public:
  explicit Runs(Amounts amounts) : amounts_(std::move(amounts)), source_(amounts_.size()) {}

  std::uint64_t value(const Integer& heap, Limits& limits) {
    while (period_ == 0 && heap >= starts_.back()) {
      if (runs_.size() > most_runs) {
        throw LimitError("the first {} runs of equal values prove no period", most_runs);
      }
      const std::size_t count = runs_.size() + runs_.size() / 4 + 16;
      limits.reserve(count * (sizeof(Run) + sizeof(Heap)));
      runs_.reserve(count + 1);
      starts_.reserve(count + 2);
      for (Ticker ticker(limits); runs_.size() < count; ticker.tick(amounts_.size())) add_stretch();
      look_for_period();
    }
    const auto place = static_cast<Heap>(
        heap < starts_.back() ? heap : periodic_from_ + (heap - periodic_from_) % period_);
    return runs_[run_at(place)].value;
  }

 private:
  using Heap = boost::uint128_type;

  static constexpr std::size_t most_runs = 50'000'000;

  struct Run {
    std::uint64_t length;  // at most the least amount
    std::uint64_t value;
  };

  std::size_t run_at(Heap heap) const {
    return std::upper_bound(starts_.begin(), starts_.end(), heap) - starts_.begin() - 1;
  }

  // Adds the next heaps, for as long as each amount leads into one run.
  void add_stretch() {
    const Heap heap = starts_.back();
    Heap length = amounts_[0];
    seen_.assign(amounts_.size() + 1, 0);
    for (std::size_t i = 0; i < amounts_.size(); ++i) {
      if (amounts_[i] > heap) {
        length = std::min(length, amounts_[i] - heap);
        break;
      }
      const Heap to = heap - amounts_[i];
      while (starts_[source_[i] + 1] <= to) ++source_[i];
      seen_[runs_[source_[i]].value] = 1;
      length = std::min(length, starts_[source_[i] + 1] - to);
    }
    const std::uint64_t mex = std::ranges::find(seen_, 0) - seen_.begin();
    if (runs_.empty() || runs_.back().value != mex) {
      runs_.push_back({0, mex});
      starts_.push_back(heap);
    }
    runs_.back().length += static_cast<std::uint64_t>(length);
    starts_.back() += length;
  }

  // Whole runs that span the largest amount decide all that follows. The last may be unfinished.
  void look_for_period() {
    const std::size_t whole = runs_.size() - 1;
    if (starts_[whole] < amounts_.back()) return;
    const std::size_t tail = run_at(starts_[whole] - amounts_.back());
    const auto bytes = std::as_bytes(std::span(runs_).first(whole));
    if (const auto earlier = earlier_occurrence(bytes, sizeof(Run), tail)) {
      periodic_from_ = starts_[*earlier];
      period_ = starts_[tail] - periodic_from_;
    }
  }

  Amounts amounts_;
  std::vector<Run> runs_;
  std::vector<Heap> starts_{0};      // of each run, and of the next
  std::vector<std::size_t> source_;  // the run that each amount last led into
  std::vector<std::uint8_t> seen_;
  Heap periodic_from_ = 0, period_ = 0;
};

}  // namespace

Integer subtraction_value(Context& context, const std::vector<Integer>& amounts,
                          const Integer& heap) {
  // Amounts above the heap do not matter. The bound is coarse, so that most heaps share a sequence.
  const Integer bound = Integer(1) << std::max<std::size_t>(bit_length(heap), 16);
  const std::span<const Integer> usable(amounts.begin(), std::ranges::lower_bound(amounts, bound));
  if (usable.empty()) return 0;
  if (usable.size() <= 2) return two_amounts_value(usable.front(), usable.back(), heap);

  // A common factor of the amounts only repeats each value that many times.
  Integer factor = usable[0];
  for (std::size_t i = 1; i < usable.size() && factor != 1; ++i) factor = gcd(factor, usable[i]);
  Amounts reduced;
  reduced.reserve(usable.size());
  for (const Integer& amount : usable) {
    const auto word = narrow<std::uint64_t>(factor == 1 ? amount : amount / factor);
    if (!word) {
      throw LimitError("three or more amounts must be below 2^64 once their common factor is out");
    }
    reduced.push_back(*word);
  }

  constexpr std::uint64_t least_for_runs = 256;
  if (reduced[0] >= least_for_runs) {
    Runs& runs =
        context.cache<std::map<Amounts, Runs>>().try_emplace(reduced, reduced).first->second;
    return runs.value(heap / factor, context.limits());
  }
  return heap_solver(context, HeapRules::subtraction(std::move(reduced)))
      .nim_value(heap / factor, context.limits());
}

}  // namespace grundy
