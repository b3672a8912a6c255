// Continue the values by the period. If each is then the mex of its heap's options, they are the
// nim values, by induction. In the terms of heap_levels.hpp, the options of level Y of a heap of
// level y >= Y depend only on the heap's sample, and on which types three levels can have if their
// nim sum is Y and their sum is near y. With y = Y + 2 * c + parity, a finite automaton finds those
// types from the bits of Y and c. So the rule need only be checked in each state that it can reach.
#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include <boost/unordered/unordered_flat_map.hpp>

#include <grundy/heaps/heap_levels.hpp>
#include <grundy/heaps/saltus_proof.hpp>
#include <grundy/heaps/value_set.hpp>

namespace grundy::heaps {
namespace {

using Sample = HeapLevels::Sample;
using Types = HeapLevels::Types;  // here always in decreasing order

struct TooLargeToProve {};

// For each sum of offsets, the set of nim sums of lows that go with it.
class Sums {
 public:
  explicit Sums(std::uint32_t base) : words_((base + 63) / 64) {}

  // The sums of no parts.
  static Sums empty_sum(std::uint32_t base) {
    Sums sums(base);
    sums.at(0)[0] = 1;
    return sums;
  }

  // Adds each of the sums of `other`, with `sample` added to it.
  void add(const Sums& other, Sample sample = {0, 0}) {
    for (const auto& [offset, start] : other.starts_) {
      std::uint64_t* lows = at(offset + sample.offset);
      for (std::size_t word = 0; word < words_; ++word) {
        lows[word ^ sample.low / 64] |= add_to_each(other.bits_[start + word], sample.low % 64);
      }
    }
  }

  void add_lows(std::int64_t offset, std::vector<std::uint64_t>& lows) const {
    const auto found = starts_.find(offset);
    for (std::size_t word = 0; found != starts_.end() && word < words_; ++word) {
      lows[word] |= bits_[found->second + word];
    }
  }

  std::size_t size() const { return bits_.size(); }

 private:
  std::uint64_t* at(std::int64_t offset) {
    const auto [entry, is_new] = starts_.try_emplace(offset, bits_.size());
    if (is_new) bits_.resize(bits_.size() + words_);
    return &bits_[entry->second];
  }

  std::size_t words_;
  boost::unordered_flat_map<std::int64_t, std::size_t> starts_;
  std::vector<std::uint64_t> bits_;
};

class Proof {
 public:
  Proof(const HeapRules& rules, const HeapLevels& levels, std::uint64_t most_steps, Limits& limits)
      : rules_(rules),
        levels_(levels),
        ticker_(limits),
        most_steps_(most_steps),
        first_carry_(std::min(0, levels.least_excess() / 2)) {}

  bool holds() {
    std::vector<State> open{start()};
    std::set<State> seen{open[0]};
    while (!open.empty()) {
      const State state = std::move(open.back());
      open.pop_back();
      if (!obeys_mex(state, 0) || !obeys_mex(state, 1)) return false;
      for (int bits = 0; bits < 4; ++bits) {
        spend(100);
        State next = append(state, bits % 2, bits / 2);
        if (seen.insert(next).second) open.push_back(std::move(next));
      }
    }
    return true;
  }

 private:
  // The types that levels with one nim sum and one sum can have, and their moves.
  struct Choices {
    std::set<Types> types;
    Sums moves;
    std::array<Choices*, 4> longer{};  // by the ones at the next place
  };

  struct State {
    std::uint32_t nim_sum_type = 0, carries_type = 0;  // of Y and c
    std::vector<Choices*> choices = {};                // for the carries from c + first_carry_ on

    bool operator<(const State& other) const {
      return std::tie(nim_sum_type, carries_type, choices) <
             std::tie(other.nim_sum_type, other.carries_type, other.choices);
    }
  };

  void spend(std::size_t steps) {
    ticker_.tick(steps);
    if (ticker_.steps() > most_steps_) throw TooLargeToProve{};
  }

  // The sums over the first `parts` of the types.
  const Sums& parts_sums(const Types& types, int parts) {
    const std::vector<std::uint32_t> key(types.begin(), types.begin() + parts);
    if (const auto found = parts_sums_.find(key); found != parts_sums_.end()) return found->second;
    Sums sums = parts == 0 ? Sums::empty_sum(levels_.base()) : Sums(levels_.base());
    if (parts > 0) {
      const Sums& fewer = parts_sums(types, parts - 1);
      for (const Sample& sample : levels_.samples(key.back())) {
        spend(1 + fewer.size());
        sums.add(fewer, sample);
      }
    }
    return parts_sums_.emplace(key, std::move(sums)).first->second;
  }

  Choices* choices_of(const std::set<Types>& all_types) {
    const auto [entry, is_new] =
        choices_.try_emplace(all_types, Choices{all_types, Sums(levels_.base())});
    if (!is_new) return &entry->second;
    for (const Types& types : all_types) {
      for (int parts = 3; parts >= 1 && (parts == 3 || types[parts] == 0); --parts) {
        for (const std::uint64_t amount : rules_.amounts_leaving(parts)) {
          const Sums& sums = parts_sums(types, parts);
          spend(10 + sums.size());
          entry->second.moves.add(sums, {static_cast<std::int64_t>(levels_.cycle() * amount), 0});
        }
      }
    }
    return &entry->second;
  }

  Choices* append(Choices* choices, int ones) {
    if (choices->longer[ones] != nullptr) return choices->longer[ones];
    std::set<Types> longer;
    for (const Types& types : choices->types) {
      levels_.append_bits(types, ones, [&](Types next, unsigned /*bits*/) {
        std::ranges::sort(next, std::greater<>());
        longer.insert(next);
      });
    }
    return choices->longer[ones] = choices_of(longer);
  }

  // Y = c = 0.
  State start() {
    State state;
    for (int carries = first_carry_; carries <= levels_.most_excess() / 2 + 1; ++carries) {
      Choices* choices = carries < 0 ? choices_of({}) : choices_of({Types{}});
      for (int place = 30; place >= 0; --place)
        choices = append(choices, 2 * (carries >> place & 1));
      state.choices.push_back(choices);
    }
    return state;
  }

  // 2 * c + bit + j is twice c + floor((bit + j) / 2), which the state has too, and a last bit.
  State append(const State& state, int nim_sum_bit, int carry_bit) {
    State next{levels_.type_of(2 * state.nim_sum_type + nim_sum_bit),
               levels_.type_of(2 * state.carries_type + carry_bit)};
    for (int i = 0; i < std::ssize(state.choices); ++i) {
      const int sum = carry_bit + first_carry_ + i;
      next.choices.push_back(
          append(state.choices[(sum >> 1) - first_carry_], nim_sum_bit + 2 * (sum & 1)));
    }
    return next;
  }

  // Below the heap's own level every low must be an option; at it, its low is the first that is
  // not.
  bool obeys_mex(const State& state, int parity) {
    const std::uint32_t type =
        levels_.type_of(state.nim_sum_type + 2 * state.carries_type + parity);
    if (type == 0) return true;  // those heaps were computed
    const bool own_level = state.carries_type == 0 && parity == 0;
    std::vector<std::uint64_t> lows;
    for (const Sample& heap : levels_.samples(type)) {
      lows.assign(levels_.base() / 64 + 1, 0);
      spend(lows.size() * state.choices.size());
      for (int i = 0; i < std::ssize(state.choices); ++i) {
        const int excess = 2 * (first_carry_ + i) - parity;
        state.choices[i]->moves.add_lows(heap.offset - levels_.shift() * excess, lows);
      }
      const auto word = std::ranges::find_if(lows, [](std::uint64_t bits) { return ~bits != 0; });
      const auto mex =
          static_cast<std::uint32_t>(64 * (word - lows.begin()) + std::countr_one(*word));
      if (mex != (own_level ? heap.low : levels_.base())) return false;
    }
    return true;
  }

  const HeapRules& rules_;
  const HeapLevels& levels_;
  Ticker ticker_;
  std::uint64_t most_steps_;
  int first_carry_;
  std::map<std::vector<std::uint32_t>, Sums> parts_sums_;
  std::map<std::set<Types>, Choices> choices_;
};

}  // namespace

bool saltus_holds(const HeapRules& rules, const ValueArray& values, const Period& period,
                  Limits& limits) {
  if (values.size() <= rules.largest_take()) return false;
  const HeapLevels levels(rules, values, period);
  if (levels.last_of_level_0() >= values.size()) return false;
  // The proof may take about as long as the values did, so a longer search allows a larger one.
  const std::uint64_t most_steps =
      std::min<std::uint64_t>(1'000'000 + values.size() * values.size(), 4'000'000'000);
  try {
    return Proof(rules, levels, most_steps, limits).holds();
  } catch (const TooLargeToProve&) {
    return false;
  }
}

}  // namespace grundy::heaps
