// Nim in disguise: up to four small terms whose XOR is the value, or is 0 just at the P-positions.
// They are found by meeting in the middle on cells far from the corner, and their XOR is offered
// to the enumeration, which adds any cases that the small cells need.
#include <algorithm>
#include <bit>
#include <random>
#include <tuple>

#include <grundy/pattern/kind.hpp>
#include <grundy/pattern/synthesis/bank.hpp>
#include <grundy/pattern/synthesis/synthesis.hpp>

namespace grundy::pattern {
namespace {

constexpr std::uint32_t most_terms = 900;

// Sums and differences of the variables, less a little: the gaps between coins, for instance.
void add_linear_forms(const std::vector<Term>& terms, std::vector<Leaf>& leaves) {
  int codes = 1;
  for (std::size_t i = 0; i < terms.size(); ++i) codes *= 3;
  for (int code = 1; code < codes; ++code) {
    Term form = constant(0);
    int size = 0;
    for (const int digit : {1, 2}) {
      int rest = code;
      for (const Term& term : terms) {
        if (rest % 3 == digit) form = add_multiple(form, digit == 1 ? 1 : -1, term);
        size += rest % 3 == digit;
        rest /= 3;
      }
    }
    for (Number offset = size == 1 ? -4 : -2; offset <= 1; ++offset) {
      leaves.push_back({binary(Op::add, form, offset), 3});
    }
  }
}

// A random linear map over GF(2), so that the hash of an XOR is the XOR of the hashes.
class LinearHash {
 public:
  LinearHash() { std::ranges::generate(columns_, std::mt19937_64(1)); }

  template <class Value>
  std::uint64_t operator()(const Mask& over, Value value) const {
    std::uint64_t hash = 0;
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      for (auto rest = static_cast<std::uint32_t>(over[lane] ? value(lane) : 0); rest != 0;
           rest &= rest - 1) {
        hash ^= columns_[32 * lane + std::countr_zero(rest)];
      }
    }
    return hash;
  }

 private:
  std::vector<std::uint64_t> columns_ = std::vector<std::uint64_t>(32 * lanes);
};

class XorSearch {
 public:
  XorSearch(const Bank& bank, bool wants_zeros) : wants_zeros_(wants_zeros) {
    const Sample& sample = bank.sample();
    known_ = where([&](std::size_t lane) { return !wants_zeros || sample[lane].value == 1; });
    const LinearHash hash;
    if (!wants_zeros) wanted_ = hash(known_, [&](std::size_t lane) { return sample[lane].value; });
    parts_.push_back({{}, 0, 0, constant(0), 0});
    for (std::uint32_t i = 0; i < bank.size() && parts_.size() < most_terms; ++i) {
      const Lanes& values = bank.values(i);
      if (!bank[i].defined.all() || bank[i].degree > 1 || std::ranges::min(values) < 0) continue;
      const auto value = [&](std::size_t lane) { return values[lane]; };
      const Term term = bank.term(i);
      parts_.push_back({values, hash(known_, value), hash(~known_, value), term, bits(term)});
    }
  }

  Term find() {
    if (known_.count() < 16) return nullptr;
    // One pair stands for all those with the same XOR on every lane: the shortest.
    std::vector<Pair> pairs;
    const auto count = static_cast<std::uint16_t>(parts_.size());
    for (std::uint16_t j = 0; j < count; ++j) {
      for (std::uint16_t i = 0; i < std::max<int>(j, 1); ++i) {
        pairs.push_back({parts_[i].on_known ^ parts_[j].on_known,
                         parts_[i].on_rest ^ parts_[j].on_rest,
                         static_cast<float>(parts_[i].bits + parts_[j].bits), i, j});
      }
    }
    std::ranges::sort(pairs, {},
                      [](const Pair& p) { return std::tuple(p.on_known, p.on_rest, p.bits); });
    const auto is_same = [](const Pair& a, const Pair& b) {
      return a.on_known == b.on_known && a.on_rest == b.on_rest;
    };
    pairs.erase(std::unique(pairs.begin(), pairs.end(), is_same), pairs.end());
    for (const Pair& a : pairs) {
      const std::uint64_t missing = a.on_known ^ wanted_;
      for (const Pair& b :
           std::span(std::ranges::lower_bound(pairs, missing, {}, &Pair::on_known), pairs.end())) {
        if (b.on_known != missing) break;
        if (&a >= &b) continue;
        if (++steps_ > 20'000'000 || checks_ > 200'000) return best_;
        if (a.bits + b.bits < best_bits_) consider(a, b);
      }
    }
    return best_;
  }

 private:
  struct Part {
    Lanes values;
    std::uint64_t on_known;
    std::uint64_t on_rest;
    Term term;
    double bits;
  };
  struct Pair {
    std::uint64_t on_known;
    std::uint64_t on_rest;
    float bits;
    std::uint16_t first;
    std::uint16_t second;
  };

  void consider(const Pair& a, const Pair& b) {
    std::array chosen = {a.first, a.second, b.first, b.second};
    ++checks_;
    for (std::size_t lane = 0; lane < lanes && wants_zeros_; ++lane) {
      std::int32_t sum = 0;
      for (const std::uint16_t i : chosen) sum ^= parts_[i].values[lane];
      if (sum == 0 && !known_[lane]) return;
    }
    std::ranges::sort(chosen);
    best_ = constant(0);
    for (const std::uint16_t i : chosen) best_ = binary(Op::bit_xor, best_, parts_[i].term);
    best_bits_ = a.bits + b.bits;
  }

  bool wants_zeros_;
  Mask known_;  // the lanes on which the XOR is known
  std::uint64_t wanted_ = 0;
  std::vector<Part> parts_;
  Term best_;
  double best_bits_ = HUGE_VAL;
  std::size_t steps_ = 0;
  std::size_t checks_ = 0;
};

}  // namespace

Term fit_xor_sum(const Table& table, Search& search) {
  const bool is_binary = table.is_binary();
  if (table.dimensions == 1 || (!is_binary && !table.is_numeric)) return nullptr;
  std::vector<Leaf> leaves = natural_leaves(table);
  const bool is_symmetric = table.is_symmetric();
  if (is_symmetric) {
    for (const Term& term : variables(table.dimensions)) leaves.push_back({term});
  }
  add_linear_forms(is_symmetric ? sorted_variables(table.dimensions) : variables(table.dimensions),
                   leaves);
  Bank bank(draw_sample(std::span(table.cells).subspan(table.cells.size() / 2)), leaves,
            table.dimensions, search);
  bank.grow_to(4);
  const Term sum = XorSearch(bank, is_binary).find();
  return sum ? synthesise(table, {sum}, Effort::quick, search) : nullptr;
}

}  // namespace grundy::pattern
