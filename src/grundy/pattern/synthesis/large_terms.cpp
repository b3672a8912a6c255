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
    // Lanes with rare values reject the most candidates, and lanes with different ones more still.
    std::map<Number, int> frequency;
    std::array<int, lanes> repeat{};
    for (std::size_t lane = lanes; lane-- > 0;) repeat[lane] = frequency[wanted(lane)]++;
    std::iota(order_.begin(), order_.end(), 0);
    std::ranges::stable_sort(
        order_, {}, [&](std::size_t lane) { return std::pair(repeat[lane], -Wide{wanted(lane)}); });
    for (int cost = 0; cost <= dearest; ++cost) {
      for (std::uint32_t i = bank.begin(cost); i < bank.end(cost); ++i) {
        if (!bank[i].defined.all()) continue;
        Operand& operand = by_cost_[cost].emplace_back(Operand{i});
        for (std::size_t k = 0; k < operand.first.size(); ++k)
          operand.first[k] = bank.values(i)[order_[k]];
      }
    }
  }

  Costed find(int bound) {
    for (int cost = 3; cost <= dearest && price(cost) < bound; ++cost) {
      for (const Finish& finish : list_finishes()) {
        // With a finish the test is slower, so those terms stop a little sooner.
        if (finish.cost() > 0 && cost == dearest) continue;
        const int both = cost - 1 - finish.cost();
        for (int left = 1; left < both; ++left) {
          if (Term term = try_costs(left, both - left, finish)) return {term, price(cost)};
        }
      }
    }
    return {};
  }

 private:
  // A term that is defined on every lane, with the lanes that are tried first kept together.
  struct Operand {
    std::uint32_t index;
    std::array<std::int32_t, 7> first = {};
  };

  Number wanted(std::size_t lane) const { return bank_.sample()[lane].value; }

  bool gives(const Finish& finish, Number x, std::size_t lane) {
    if (finish.op == Op::named) return x + finish.after == wanted(lane);
    const std::optional<Number> y = search_.arithmetic(finish.op, x + finish.before);
    return y && *y + finish.after == wanted(lane);
  }

  bool gives_all(Op op, std::uint32_t left, std::uint32_t right, const Finish& finish) {
    if (bank_.degree(op, left, right) > (finish.op == Op::named ? 2 : 1)) return false;
    return std::ranges::all_of(order_, [&](std::size_t lane) {
      const Number a = bank_.values(left)[lane];
      const Number b = bank_.values(right)[lane];
      return is_defined(op, a, b) && gives(finish, calculate(op, a, b), lane);
    });
  }

  template <Op op>
  bool gives_first_lanes(const Operand& left, const Operand& right, const Finish& finish) {
    using Word = std::conditional_t<op == Op::multiply, Number, std::int32_t>;
    for (std::size_t k = 0; k < left.first.size(); ++k) {
      const Word a = left.first[k];
      const Word b = right.first[k];
      if (!is_defined(op, a, b) || !gives(finish, calculate(op, a, b), order_[k])) return false;
    }
    return true;
  }

  Term try_costs(int left_cost, int right_cost, const Finish& finish) {
    const auto pairs =
        static_cast<double>(by_cost_[left_cost].size() * by_cost_[right_cost].size());
    for (const Op op : binary_ops) {
      // Nim values are often quotients, and seldom the least or greatest of two large terms.
      const double share = op == Op::gcd || finish.cost() > 0 ? 0.01 : op == Op::divide ? 2 : 0.2;
      if ((commutes(op) && left_cost > right_cost) || pairs > share * pairs_allowed) continue;
      search_.limits.check();
      Term found;
      with_binary_op(op, [&](auto fixed) {
        for (const Operand& left : by_cost_[left_cost]) {
          for (const Operand& right : by_cost_[right_cost]) {
            if (!gives_first_lanes<decltype(fixed)::value>(left, right, finish)) continue;
            if (!gives_all(op, left.index, right.index, finish)) continue;
            found = binary(op, bank_.term(left.index), bank_.term(right.index));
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
  std::array<std::vector<Operand>, dearest + 1> by_cost_;
};

}  // namespace

Costed find_large_term(const Bank& bank, int bound, Search& search) {
  return LargeTermSearch(bank, search).find(bound);
}

}  // namespace grundy::pattern
