#include <algorithm>
#include <cmath>
#include <map>
#include <random>
#include <string_view>

#include <grundy/pattern/evaluator.hpp>
#include <grundy/pattern/synthesis/bank.hpp>

namespace grundy::pattern {
namespace {

constexpr Number largest_lane = (1 << 30) - 1;  // so that the sum of two still fits
constexpr std::uint32_t most_entries = 60'000;
constexpr std::uint32_t one = 0;  // the first entries are these constants
constexpr std::uint32_t two = 1;

Term fold(Op op, const std::vector<Term>& terms) {
  Term result = terms[0];
  for (const Term& term : std::span(terms).subspan(1)) result = binary(op, result, term);
  return result;
}

}  // namespace

Sample draw_sample(std::span<const Cell> cells) {
  std::map<Number, std::vector<std::uint32_t>> by_value;
  for (std::uint32_t i = 0; i < cells.size(); ++i) by_value[cells[i].value].push_back(i);
  std::vector<const std::vector<std::uint32_t>*> classes;
  for (const auto& [value, members] : by_value) {
    if (classes.size() < 16) classes.push_back(&members);
  }

  std::mt19937_64 random(cells.size());
  const auto mostly_small = [&](std::size_t count) {
    const double uniform = static_cast<double>(random() >> 11) * 0x1p-53;
    return static_cast<std::size_t>(uniform * uniform * static_cast<double>(count));
  };
  Sample sample;
  boost::unordered_flat_set<std::size_t> taken;
  for (std::size_t lane = 0, draw = 0; lane < lanes; ++draw) {
    const std::vector<std::uint32_t>& members = *classes[draw / 3 % classes.size()];
    const std::size_t i = draw < 4 || cells.size() <= lanes ? draw % cells.size()
                          : draw % 3 == 0                   ? mostly_small(cells.size())
                                                            : members[mostly_small(members.size())];
    if (taken.insert(i).second || taken.size() == cells.size()) sample[lane++] = cells[i];
  }
  return sample;
}

std::vector<Leaf> natural_leaves(const Table& table) {
  const std::vector<Term> all = variables(table.dimensions);
  const bool is_symmetric = table.is_symmetric();
  std::vector<Leaf> leaves;
  if (!is_symmetric || table.dimensions == 2) {
    for (const Term& term : all) leaves.push_back({term});
  }
  if (is_symmetric) {
    for (const Term& term : sorted_variables(table.dimensions)) leaves.push_back({term});
  }
  if (table.dimensions > 2) {
    for (const Op op : {Op::bit_xor, Op::add, Op::max, Op::min}) {
      leaves.push_back({fold(op, all), is_symmetric ? 1 : 2});
    }
  }
  return leaves;
}

Bank::Bank(const Sample& sample, std::vector<Leaf> leaves, int dimensions, Search& search)
    : sample_(sample), factorising_cost_(dimensions == 1 ? 1 : 2), search_(search) {
  for (Number n = 1; n <= 10; ++n) leaves_.push_back({constant(n), n <= 3 ? 1 : 2});
  leaves_.insert(leaves_.end(), leaves.begin(), leaves.end());
}

Term Bank::term(std::uint32_t i) const {
  const Entry& entry = entries_[i];
  if (entry.op == Op::variable) return leaves_[entry.left].term;
  if (entry.op >= Op::trailing_zeros) return unary(entry.op, term(entry.left));
  return binary(entry.op, term(entry.left), term(entry.right));
}

int Bank::degree(Op op, std::uint32_t left, std::uint32_t right) const {
  const int a = entries_[left].degree;
  const int b = entries_[right].degree;
  if (op == Op::multiply) return a + b;
  return op == Op::divide ? a : op == Op::modulo ? b : std::max(a, b);
}

void Bank::grow_to(int cost) {
  // Each cost has about ten times the terms of the one before.
  for (int next = this->cost() + 1; next <= cost && size() < most_entries / 8; ++next) {
    add_leaves(next);
    for (std::uint32_t i = begin(next - 1); i < end(next - 1); ++i) {
      if (entries_[i].is_constant) continue;
      add_binary(Op::add, i, one, next);
      add_binary(Op::subtract, i, one, next);
      add_binary(Op::modulo, i, two, next);
      add_binary(Op::multiply, i, i, next);
    }
    for (int right = (next - 1) / 2; right >= 1; --right) {
      add_pairs(next - 1 - right, right);
      if (2 * right + 1 != next) add_pairs(right, next - 1 - right);
    }
    for (auto op = Op::trailing_zeros; op <= Op::exponent_xor; op = Op(static_cast<int>(op) + 1)) {
      const int argument_cost = next - (factorises(op) ? factorising_cost_ : 1);
      for (std::uint32_t i = begin(argument_cost); i < end(argument_cost); ++i)
        add_unary(op, i, next);
    }
    ends_.push_back(entries_.size());
  }
}

void Bank::add_leaves(int cost) {
  for (std::uint32_t leaf = 0; leaf < leaves_.size(); ++leaf) {
    if (leaves_[leaf].cost != cost) continue;
    Evaluator evaluator(leaves_[leaf].term, search_.arithmetic);
    Lanes values{};
    const Mask defined = where([&](std::size_t lane) {
      const std::optional<Wide> value = evaluator(sample_[lane].point);
      if (!value || *value > largest_lane || *value < -largest_lane) return false;
      values[lane] = static_cast<std::int32_t>(*value);
      return true;
    });
    const bool is_constant = leaves_[leaf].term->op == Op::constant;
    keep_if_new({Op::variable, leaf, leaf, cost, is_constant ? 0 : 1, is_constant, defined},
                values);
  }
}

void Bank::add_pairs(int left_cost, int right_cost) {
  for (std::uint32_t left = begin(left_cost); left < end(left_cost); ++left) {
    search_.limits.check();
    for (std::uint32_t right = begin(right_cost); right < end(right_cost); ++right) {
      if (left == right || (entries_[left].is_constant && entries_[right].is_constant)) continue;
      for (const Op op : binary_ops) {
        const bool is_mirror =
            left_cost == right_cost
                ? entries_[left].is_constant || (!entries_[right].is_constant && left > right)
                : left_cost < right_cost;
        const bool is_slow = op == Op::gcd && left_cost + right_cost > 3;
        if ((commutes(op) && is_mirror) || is_slow) continue;
        add_binary(op, left, right, left_cost + right_cost + 1);
      }
    }
  }
}

void Bank::add_binary(Op op, std::uint32_t left, std::uint32_t right, int cost) {
  if (degree(op, left, right) > 2 || entries_.size() == most_entries) return;
  const Lanes& a = values_[left];
  const Lanes& b = values_[right];
  constexpr std::int32_t missing = largest_lane + 1;
  Lanes values;
  with_binary_op(op, [&](auto fixed) {
    using Word = std::conditional_t<fixed == Op::multiply, Number, std::int32_t>;
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      const Word value =
          is_defined(fixed, a[lane], b[lane]) ? calculate<Word>(fixed, a[lane], b[lane]) : missing;
      values[lane] = value > largest_lane || value < -largest_lane ? missing : value;
    }
  });
  Mask defined = entries_[left].defined & entries_[right].defined;
  if (std::ranges::count(values, missing) > 0) {
    defined &= where([&](std::size_t lane) { return values[lane] != missing; });
  }
  if (!defined.all()) {
    for (std::size_t lane = 0; lane < lanes; ++lane) values[lane] *= defined[lane];
  }
  keep_if_new({op, left, right, cost, degree(op, left, right), false, defined}, values);
}

void Bank::add_unary(Op op, std::uint32_t argument, int cost) {
  const Entry inner = entries_[argument];
  if (inner.is_constant || inner.degree > 1 || entries_.size() == most_entries) return;
  Lanes values{};
  const Mask defined = where([&](std::size_t lane) {
    const std::optional<Number> value = search_.arithmetic(op, values_[argument][lane]);
    if (!value || !inner.defined[lane]) return false;
    values[lane] = static_cast<std::int32_t>(*value);
    return true;
  });
  keep_if_new({op, argument, argument, cost, inner.degree, false, defined}, values);
}

void Bank::keep_if_new(Entry entry, const Lanes& values) {
  if (3 * entry.defined.count() < 2 * lanes) return;
  if (!entry.is_constant && std::ranges::count(values, values[0]) == lanes) return;
  const std::string_view bytes(reinterpret_cast<const char*>(values.data()), sizeof values);
  if (!hashes_.insert(std::hash<std::string_view>()(bytes) + entry.defined.count()).second) return;
  entries_.push_back(entry);
  values_.push_back(values);
}

}  // namespace grundy::pattern
