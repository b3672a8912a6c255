// Extends a nim sequence while its values have one width, by the method that suits the game now.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>
#include <vector>

#include <grundy/heaps/direct_mex.hpp>
#include <grundy/heaps/nim_sequence.hpp>
#include <grundy/heaps/sparse_round.hpp>
#include <grundy/heaps/sparse_space.hpp>

namespace grundy::heaps {

class Engine {
 public:
  virtual ~Engine() = default;

  // Adds at most a few hundredths of a second's worth of values, up to `count`, for which there is
  // room. Returns false if the next value needs a wider array.
  virtual bool advance(ValueArray& array, std::size_t count, Limits& limits) = 0;
};

template <class Value>
class EngineOf final : public Engine {
 public:
  EngineOf(const HeapRules& rules, SequenceOptions options, std::span<const Value> values)
      : rules_(rules),
        options_(options),
        direct_(rules_, options.isa),
        takes_(rules.amounts_leaving(1)),
        splits_(rules.amounts_leaving(2).size()),
        most_parts_(rules.most_parts()),
        next_review_(std::max<std::size_t>(first_review, 4 * rules.largest_take())) {
    for (const Value value : values)
      range_ = std::max(range_, std::bit_ceil(std::size_t{value} + 1));
  }

  bool advance(ValueArray& array, std::size_t count, Limits& limits) override {
    const std::size_t size = array.size();
    if (most_parts_ <= 1 && takes_.size() < 63) return advance_by_takes(array, count);
    if (most_parts_ == 2 && range_ <= most_vector_range &&
        options_.method != SequenceMethod::direct) {
      if (size >= next_review_) review({array.data<Value>(), size});
      count = std::min(count, next_review_);
    }
    if (!sparse_) return advance_directly(array, std::min(count, size + 16), limits);
    const std::size_t first_guess = sparse_->guesser.last_rare_heap() + rules_.largest_take() + 1;
    if (size < first_guess) return advance_directly(array, std::min(count, first_guess), limits);
    return advance_sparsely(array, count, limits);
  }

 private:
  static constexpr std::size_t first_review = 256;
  static constexpr unsigned most_threads = 8;  // one thread's guesses cannot keep more busy
  // Costs are in rough processor cycles.
  static constexpr double longest_step = 1e8, shortest_shared_round = 2e6;

  struct Sparse {
    Guesser<Value> guesser;
    Verifier<Value> verifier;
    double cost;  // of a heap
  };

  // With no splits and few takes, the options fit a word.
  bool advance_by_takes(ValueArray& array, std::size_t count) const {
    Value* values = array.data<Value>();
    const std::size_t end = std::min(count, array.size() + (1 << 20));
    const std::span<const Removal> takes = rules_.takes();
    for (std::size_t heap = array.size(); heap < end; ++heap) {
      std::uint64_t options = 0;
      for (const Removal& take : takes) {
        if (take.amount > heap) break;
        options |= std::uint64_t{take.leaves(take.amount < heap)} << values[heap - take.amount];
      }
      values[heap] = static_cast<Value>(std::countr_one(options));
    }
    array.set_size(end);
    return true;
  }

  bool advance_directly(ValueArray& array, std::size_t end, Limits& limits) {
    Value* values = array.data<Value>();
    for (std::size_t heap = array.size(); heap < end; ++heap) {
      const std::uint32_t value = direct_(values, heap, range_, limits);
      if (value > std::numeric_limits<Value>::max()) return false;
      values[heap] = static_cast<Value>(value);
      array.set_size(heap + 1);
      if (value == range_) {
        range_ *= 2;
        if (sparse_) next_review_ = heap;
        sparse_.reset();
      }
      if (sparse_ && !sparse_->guesser.coset().is_common(value, heap)) {
        rare_heaps_.push_back(heap);
        sparse_->guesser.add_rare_heap(heap, values[heap]);
      }
    }
    return true;
  }

  // A wrong guess wastes those after it, so rounds start short and double while they succeed.
  bool advance_sparsely(ValueArray& array, std::size_t count, Limits& limits) {
    const std::size_t begin = array.size(), end = std::min(count, begin + round_);
    const double cost = sparse_->cost * static_cast<double>(end - begin);
    SparseRound<Value> round(sparse_->guesser, sparse_->verifier, array.data<Value>(), begin, end);
    array.set_size(
        round.run(cost < shortest_shared_round ? 1 : std::min(limits.threads(), most_threads)));
    if (array.size() == end) {
      if (end == begin + round_ && 2 * cost < longest_step) round_ *= 2;
      return true;
    }
    round_ = std::max(block_heaps, round_ / 4);
    return advance_directly(array, array.size() + 1, limits);
  }

  // Renews the mask and the witnesses, and chooses the method until the next review.
  void review(std::span<const Value> values) {
    const std::size_t size = values.size();
    next_review_ = size + size / 4;
    // A mask under which no heap has been rare for a while cannot be bettered by much.
    const bool settled = sparse_ && sparse_->guesser.last_rare_heap() < size / 4 * 3;
    const Coset coset =
        settled ? sparse_->guesser.coset() : sparsest_space(rules_, values, range_).coset;
    if (settled) next_review_ = 2 * size;
    sparse_.reset();
    if (!settled) rare_heaps_ = rare_heaps(coset, values);

    const std::vector<double> frequencies = recent_frequencies(values, range_);
    const std::size_t words = words_needed(frequencies);
    const double cost = sparse_cost(words, size);
    if (cost > direct_cost(size) && options_.method != SequenceMethod::sparse) return;
    next_review_ = std::max(next_review_, size + size / 2);
    sparse_.emplace(Sparse{{rules_, coset, range_, words, options_.isa},
                           {rules_, direct_, coset, values, frequencies, options_.isa},
                           cost});
    for (const std::size_t heap : rare_heaps_) sparse_->guesser.add_rare_heap(heap, values[heap]);
  }

  // Enough words of ranks for all but one heap in a few hundred. A word covers 128 values.
  static std::size_t words_needed(const std::vector<double>& frequencies) {
    std::size_t value = frequencies.size() - 1;
    double above = frequencies[value];
    while (above < 1.0 / 256) above += frequencies[--value];
    return value / 128 + 1;
  }

  double sparse_cost(std::size_t words, std::size_t size) const {
    const auto lately = std::count_if(rare_heaps_.begin(), rare_heaps_.end(),
                                      [&](std::size_t heap) { return heap > size / 4 * 3; });
    const double failures = 4.0 * static_cast<double>(lately) / static_cast<double>(size);
    const double moves = static_cast<double>(rare_heaps_.size() * splits_);
    const double each = 20 + static_cast<double>(words) * (30 + 0.1 * moves);
    return each + failures * (20000 + 200 * each);
  }

  double direct_cost(std::size_t size) const {
    return 300 + 4.0 * static_cast<double>(range_) + 0.04 * static_cast<double>(size * splits_);
  }

  HeapRules rules_;
  SequenceOptions options_;
  DirectMex<Value> direct_;
  std::vector<std::uint64_t> takes_;
  std::size_t splits_;  // how many amounts allow one
  int most_parts_;
  std::size_t range_ = 2;  // a power of two above every value
  std::size_t next_review_;
  std::size_t round_ = block_heaps;
  std::vector<std::size_t> rare_heaps_;
  std::optional<Sparse> sparse_;
};

}  // namespace grundy::heaps
