#include <algorithm>
#include <limits>
#include <utility>
#include <vector>

#include <grundy/games/heap/dynamic_subtraction.hpp>
#include <grundy/solve/ruleset_part.hpp>

namespace grundy {
namespace {

std::uint64_t product_or_most(std::uint64_t a, std::uint64_t b, std::uint64_t most) {
  return static_cast<std::uint64_t>(
      std::min<boost::uint128_type>(boost::uint128_type{a} * b, most));
}

// The heaps on which the first player loses (Schwenk's theorem): 1, and after each term x comes x
// plus the least term that is at least x / k. One term serves as the step many times over, so the
// sequence is kept as arithmetic runs, of which only those with steps up to n / k are needed.
class LosingHeaps {
 public:
  // The one way to write n as a sum of terms, each more than k times the one before.
  std::vector<std::uint64_t> terms_of(std::uint64_t n, std::uint64_t k, Limits& limits) {
    if (k != k_) restart(k);
    for (Ticker ticker(limits); end_ <= n; ticker.tick()) add_run(limits);
    std::vector<std::uint64_t> terms;
    for (; n > 0; n -= terms.back()) {
      const Run& run = *std::prev(std::ranges::upper_bound(runs_, n, {}, &Run::start));
      terms.push_back(n - (n - run.start) % run.step);
    }
    std::ranges::reverse(terms);
    return terms;
  }

 private:
  struct Run {
    std::uint64_t start;
    std::uint64_t step;
  };

  void restart(std::uint64_t k) {
    k_ = k;
    runs_.clear();
    end_ = step_ = 1;
    run_of_step_ = 0;
  }

  void add_run(Limits& limits) {
    if (runs_.size() == runs_.capacity()) limits.reserve(2 * runs_.size() * sizeof(Run));
    runs_.push_back({end_, step_});
    const std::uint64_t reach =
        product_or_most(k_, step_, std::numeric_limits<std::int64_t>::max());
    if (reach >= end_) end_ += reach - end_ < step_ ? step_ : ((reach - end_) / step_ + 1) * step_;
    while (run_of_step_ + 1 < runs_.size() && runs_[run_of_step_ + 1].start <= step_)
      ++run_of_step_;
    step_ += runs_[run_of_step_].step;
  }

  std::uint64_t k_ = 0;
  std::vector<Run> runs_;
  std::uint64_t end_ = 1;   // the term that starts the next run
  std::uint64_t step_ = 1;  // the step of that run
  std::size_t run_of_step_ = 0;
};

struct DynamicSubtraction {
  using State = std::pair<std::uint64_t, std::uint64_t>;  // the stones, and the most to be taken
  using Move = std::uint64_t;

  static constexpr std::string_view method = "sum of losing heaps (Schwenk's theorem)";
  static constexpr std::string_view no_formula =
      "dynamic_subtraction has no known formula for nim values";

  std::uint64_t k;

  bool operator==(const DynamicSubtraction&) const = default;

  static void moves(const State& state, auto&& visit) {
    for (Move take = 1; take <= state.second; ++take) visit(take);
  }

  State play(const State& state, Move take) const {
    return {state.first - take, product_or_most(k, take, state.first - take)};
  }

  // A winning take removes the smallest terms, and leaves the next out of the opponent's reach.
  void winning_moves(Context& context, const State& state, auto&& visit) const {
    const auto terms = context.cache<LosingHeaps>().terms_of(state.first, k, context.limits());
    Move take = 0;
    for (std::size_t i = 0; i < terms.size(); ++i) {
      take += terms[i];
      if (take > state.second) return;
      if (i + 1 == terms.size() || play(state, take).second < terms[i + 1]) visit(take);
    }
  }

  std::string expression(const State& state) const {
    return format("dynamic_subtraction({}, {}, {})", k, state.first, state.second);
  }

  static std::string describe(const State& /*state*/, Move take) { return format("take {}", take); }
};

}  // namespace

Position dynamic_subtraction(std::int64_t k, std::int64_t stones,
                             std::optional<std::int64_t> most) {
  return make_position(DynamicSubtraction{static_cast<std::uint64_t>(k)},
                       {stones, std::clamp<std::int64_t>(most.value_or(stones - 1), 0, stones)});
}

std::int64_t least_winning_take(Context& context, std::int64_t k, std::int64_t stones) {
  const auto terms = context.cache<LosingHeaps>().terms_of(stones, k, context.limits());
  return terms.empty() ? 0 : static_cast<std::int64_t>(terms.front());
}

}  // namespace grundy
