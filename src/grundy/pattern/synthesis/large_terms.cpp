#include <algorithm>
#include <map>
#include <numeric>

#include <grundy/pattern/synthesis/large_terms.hpp>

namespace grundy::pattern {
namespace {

constexpr int dearest = 9;
constexpr double pairs_allowed = 16e6;

// What may be done last, on top of the operation on two terms: add `before`, apply `op`, and add
// `after`.
struct Finish {
  Number before;
  Op op;  // Op::named for none
  Number after;

  int cost() const { return (before != 0) + (op != Op::named) + (after != 0); }
};

std::vector<Finish> list_finishes() {
  std::vector<Finish> finishes = {{0, Op::named, 0}, {0, Op::named, 1}, {0, Op::named, -1}};
  for (const Op op : {Op::trailing_zeros, Op::popcount, Op::bit_length}) {
    finishes.insert(finishes.end(), {{0, op, 0}, {1, op, 0}, {0, op, 1}, {0, op, -1}});
  }
  return finishes;
}

class LargeTermSearch {
 public:
  LargeTermSearch(const Bank& bank, Search& search) : bank_(bank), search_(search) {
    // A lane with a rare value rejects the most candidates.
    std::map<Number, int> frequency;
    for (const Cell& cell : bank.sample()) frequency[cell.value] += cell.value <= 2 ? lanes : 1;
    std::iota(order_.begin(), order_.end(), 0);
    std::ranges::stable_sort(order_, {}, [&](std::size_t lane) {
      return std::pair(frequency[wanted(lane)], -Wide{wanted(lane)});
    });
    for (std::uint32_t i = 0; i < bank.size(); ++i)
      first_lane_.push_back(bank.values(i)[order_[0]]);
  }

  Costed find(int bound) {
    for (int cost = 3; cost < std::min(bound, dearest + 1); ++cost) {
      for (const Finish& finish : list_finishes()) {
        // With a finish the test is slower, so those terms stop a little sooner.
        if (finish.cost() > 0 && cost == dearest) continue;
        const int both = cost - 1 - finish.cost();
        for (int left = 1; left < both; ++left) {
          if (Term term = try_costs(left, both - left, finish)) return {term, cost};
        }
      }
    }
    return {};
  }

 private:
  Number wanted(std::size_t lane) const { return bank_.sample()[lane].value; }

  bool gives(const Finish& finish, Number x, std::size_t lane) {
    const std::optional<Number> y =
        finish.op == Op::named ? x : search_.arithmetic(finish.op, x + finish.before);
    return y && *y + finish.after == wanted(lane);
  }

  bool gives_all(Op op, std::uint32_t left, std::uint32_t right, const Finish& finish) {
    if (!bank_[left].defined.all() || !bank_[right].defined.all()) return false;
    if (bank_.degree(op, left, right) > (finish.op == Op::named ? 2 : 1)) return false;
    return std::ranges::all_of(order_, [&](std::size_t lane) {
      const Number a = bank_.values(left)[lane];
      const Number b = bank_.values(right)[lane];
      return is_defined(op, a, b) && gives(finish, calculate(op, a, b), lane);
    });
  }

  Term try_costs(int left_cost, int right_cost, const Finish& finish) {
    const std::uint32_t first = bank_.begin(right_cost);
    const std::uint32_t end = bank_.end(right_cost);
    const double pairs =
        static_cast<double>(end - first) * (bank_.end(left_cost) - bank_.begin(left_cost));
    if (pairs > (finish.cost() > 0 ? pairs_allowed / 100 : pairs_allowed)) return nullptr;
    for (const Op op : binary_ops) {
      if ((commutes(op) && left_cost > right_cost) || (op == Op::gcd && pairs > 1e5)) continue;
      search_.limits.check();
      Term found;
      with_binary_op(op, [&](auto fixed) {
        using Word = std::conditional_t<fixed == Op::multiply, Number, std::int32_t>;
        const bool is_bare = finish.op == Op::named;
        const Number aim = wanted(order_[0]) - finish.after;
        for (std::uint32_t left = bank_.begin(left_cost); left < bank_.end(left_cost); ++left) {
          const std::int32_t a = first_lane_[left];
          for (std::uint32_t right = first; right < end; ++right) {
            const std::int32_t b = first_lane_[right];
            if (!is_defined(fixed, a, b)) continue;
            const Word x = calculate<Word>(fixed, a, b);
            if (is_bare ? x != aim : !gives(finish, x, order_[0])) continue;
            if (!gives_all(op, left, right, finish)) continue;
            found = binary(op, bank_.term(left), bank_.term(right));
            return;
          }
        }
      });
      if (!found) continue;
      if (finish.op != Op::named) found = unary(finish.op, binary(Op::add, found, finish.before));
      return binary(Op::add, found, finish.after);
    }
    return nullptr;
  }

  const Bank& bank_;
  Search& search_;
  std::array<std::size_t, lanes> order_{};
  std::vector<std::int32_t> first_lane_;
};

}  // namespace

Costed find_large_term(const Bank& bank, int bound, Search& search) {
  return LargeTermSearch(bank, search).find(bound);
}

}  // namespace grundy::pattern
