#include <algorithm>

#include <grundy/pattern/synthesis/conditions.hpp>

namespace grundy::pattern {
namespace {

constexpr std::int32_t largest_number = 12;
constexpr std::size_t most_pairs = 120'000;

class ConditionLister {
 public:
  explicit ConditionLister(const Bank& bank) : bank_(bank) {}

  std::vector<Condition> list(int most) {
    for (int cost = 2; cost <= most; ++cost) {
      compare_with_numbers(cost - 2, 1, 3, cost);
      for (int right = 1; 2 * right < cost; ++right) compare_pairs(cost - 1 - right, right);
      compare_with_numbers(cost - 1, 0, 0, cost);
      compare_with_numbers(cost - 3, 4, largest_number, cost);
    }
    return std::move(conditions_);
  }

 private:
  void compare_with_numbers(int term_cost, std::int32_t first, std::int32_t last, int cost) {
    for (std::uint32_t i = bank_.begin(term_cost); i < bank_.end(term_cost); ++i) {
      if (bank_[i].is_constant) continue;
      const Lanes& values = bank_.values(i);
      std::array<Mask, largest_number + 3> at{};  // from below 0 to above the largest number
      for (std::size_t lane = 0; lane < lanes; ++lane) {
        at[std::clamp(values[lane], -1, largest_number + 1) + 1].set(lane);
      }
      // A number near the top of a growing term's range would describe the edge of the table.
      const std::int32_t top =
          bank_[i].degree == 0 ? last : std::max(2, std::ranges::max(values) / 3);
      Mask at_most = at[0];
      for (std::int32_t n = 0; n <= std::min(last, top); ++n) {
        at_most |= at[n + 1];
        if (n < first) continue;
        const auto number = static_cast<std::uint32_t>(n);
        keep({at[n + 1], {}, cost, Op::equal, i, number, true}, bank_[i].defined);
        keep({at_most, {}, cost, Op::less_equal, i, number, true}, bank_[i].defined);
      }
    }
  }

  void compare_pairs(int left_cost, int right_cost) {
    const int cost = left_cost + right_cost + 1;
    for (std::uint32_t j = bank_.begin(right_cost); j < bank_.end(right_cost); ++j) {
      if (bank_[j].is_constant) continue;
      for (std::uint32_t i = std::max(j + 1, bank_.begin(left_cost)); i < bank_.end(left_cost);
           ++i) {
        if (bank_[i].is_constant || ++pairs_ > most_pairs) continue;
        const Lanes& a = bank_.values(j);
        const Lanes& b = bank_.values(i);
        const Mask equal = where([&](std::size_t lane) { return a[lane] == b[lane]; });
        const Mask less = where([&](std::size_t lane) { return a[lane] < b[lane]; });
        const Mask defined = bank_[i].defined & bank_[j].defined;
        keep({equal, {}, cost, Op::equal, j, i, false}, defined);
        keep({less, {}, cost, Op::less, j, i, false}, defined);
        keep({less | equal, {}, cost, Op::less_equal, j, i, false}, defined);
      }
    }
  }

  void keep(Condition condition, const Mask& defined) {
    condition.holds &= defined;
    condition.fails = defined & ~condition.holds;
    if (condition.holds.none() || condition.fails.none()) return;
    const std::hash<Mask> hash;
    if (splits_.insert(hash(condition.holds) + hash(condition.fails)).second) {
      conditions_.push_back(condition);
    }
  }

  const Bank& bank_;
  std::vector<Condition> conditions_;
  boost::unordered_flat_set<std::uint64_t> splits_;
  std::size_t pairs_ = 0;
};

}  // namespace

Term Condition::term(const Bank& bank) const {
  return binary(op, bank.term(left), right_is_number ? constant(right) : bank.term(right));
}

std::vector<Condition> list_conditions(const Bank& bank, int cost) {
  return ConditionLister(bank).list(cost);
}

}  // namespace grundy::pattern
