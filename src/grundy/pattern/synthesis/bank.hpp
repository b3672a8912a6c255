// All the small terms over some leaves, cheapest first. Terms that agree on a sample of cells are
// kept once, which is what makes enumeration affordable.
#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include <boost/unordered/unordered_flat_set.hpp>

#include <grundy/pattern/kind.hpp>

namespace grundy::pattern {

inline constexpr std::size_t lanes = 192;

using Sample = std::array<Cell, lanes>;
using Mask = std::bitset<lanes>;
using Lanes = std::array<std::int32_t, lanes>;

// Cells of all sizes, with rare values well represented.
Sample draw_sample(std::span<const Cell> cells);

// The lanes at which `holds` does.
template <class Predicate>
Mask where(Predicate holds) {
  Mask mask;
  for (std::size_t first = 0; first < lanes; first += 64) {
    std::uint64_t word = 0;
    for (std::size_t i = 0; i < 64; ++i) word |= std::uint64_t{holds(first + i)} << i;
    mask |= Mask(word) << first;
  }
  return mask;
}

struct Leaf {
  Term term;
  int cost = 1;
};

// The variables, and such functions of all of them as suit the table: sorted, summed, XORed.
std::vector<Leaf> natural_leaves(const Table& table);

inline constexpr std::array binary_ops = {Op::add,     Op::subtract, Op::modulo,   Op::divide,
                                          Op::bit_xor, Op::multiply, Op::bit_and,  Op::bit_or,
                                          Op::min,     Op::max,      Op::distance, Op::gcd};

constexpr bool commutes(Op op) {
  return op != Op::subtract && op != Op::divide && op != Op::modulo;
}

// Calls `f` with `op` as a compile-time constant, so that the loop inside it has no switch.
template <class F>
void with_binary_op(Op op, F f) {
  [&]<std::size_t... i>(std::index_sequence<i...>) {
    ((op == binary_ops[i] ? f(std::integral_constant<Op, binary_ops[i]>()) : void()), ...);
  }(std::make_index_sequence<binary_ops.size()>());
}

class Bank {
 public:
  struct Entry {
    Op op;  // Op::variable for any leaf, with `left` as its number
    std::uint32_t left;
    std::uint32_t right;
    int cost;
    int degree;  // of its growth in the variables; above 2, 128 bits would not hold it
    bool is_constant;
    Mask defined;  // the other lanes hold 0
  };

  Bank(const Sample& sample, std::vector<Leaf> leaves, int dimensions, Search& search);

  // Adds the terms of each cost up to `cost`, unless there would be too many.
  void grow_to(int cost);

  int cost() const { return static_cast<int>(ends_.size()) - 1; }  // the greatest so far
  std::uint32_t begin(int cost) const { return end(cost - 1); }
  std::uint32_t end(int cost) const { return ends_[std::clamp(cost, 0, this->cost())]; }
  std::uint32_t size() const { return ends_.back(); }

  const Entry& operator[](std::uint32_t i) const { return entries_[i]; }
  const Lanes& values(std::uint32_t i) const { return values_[i]; }
  const Sample& sample() const { return sample_; }
  Term term(std::uint32_t i) const;

  int degree(Op op, std::uint32_t left, std::uint32_t right) const;

 private:
  void add_leaves(int cost);
  void add_unary(Op op, std::uint32_t argument, int cost);
  void add_binary(Op op, std::uint32_t left, std::uint32_t right, int cost);
  void add_pairs(int left_cost, int right_cost);
  void keep_if_new(Entry entry, const Lanes& values);

  Sample sample_;
  std::vector<Leaf> leaves_;
  int factorising_cost_;
  Search& search_;
  std::vector<Entry> entries_;
  std::vector<Lanes> values_;
  std::vector<std::uint32_t> ends_ = {0};
  // A collision only loses a candidate.
  boost::unordered_flat_set<std::uint64_t> hashes_;
};

}  // namespace grundy::pattern
