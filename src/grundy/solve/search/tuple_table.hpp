// Numbers tuples of integers from 0, in the order in which they turn up.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include <grundy/base/error.hpp>

namespace grundy {

// Leaves two bits of a 32-bit number free for its users.
inline constexpr std::size_t max_states = std::size_t{1} << 30;

template <class Word>
class TupleTable {
 public:
  std::uint32_t size() const { return static_cast<std::uint32_t>(starts_.size() - 1); }

  // Valid until the next tuple is added.
  std::span<const Word> operator[](std::uint32_t number) const {
    return {words_.data() + starts_[number], words_.data() + starts_[number + 1]};
  }

  std::uint32_t number(std::span<const Word> tuple) {
    if (2 * hashed_ >= slots_.size()) grow();
    const std::uint32_t hash = hash_of(tuple);
    std::size_t i = hash & (slots_.size() - 1);
    for (; slots_[i].number != vacant; i = (i + 1) & (slots_.size() - 1)) {
      if (slots_[i].hash == hash && std::ranges::equal((*this)[slots_[i].number], tuple)) {
        return slots_[i].number;
      }
    }
    slots_[i] = {hash, add_unindexed(tuple)};
    ++hashed_;
    return slots_[i].number;
  }

  // For a caller with a quicker index of its own: number() will not find this tuple.
  std::uint32_t add_unindexed(std::span<const Word> tuple) {
    if (size() == max_states) throw LimitError("the game has more than {} states", max_states);
    words_.insert(words_.end(), tuple.begin(), tuple.end());
    starts_.push_back(words_.size());
    return size() - 1;
  }

 private:
  static constexpr std::uint32_t vacant = UINT32_MAX;

  struct Slot {
    std::uint32_t hash = 0;
    std::uint32_t number = vacant;
  };

  static std::uint32_t hash_of(std::span<const Word> tuple) {
    std::uint64_t hash = tuple.size();
    for (const Word word : tuple) {
      hash = (hash ^ (hash >> 29) ^ static_cast<std::uint64_t>(word)) * 0x9E3779B97F4A7C15;
    }
    return static_cast<std::uint32_t>((hash ^ (hash >> 32)) * 0xD6E8FEB86659FD93 >> 32);
  }

  void grow() {
    std::vector<Slot> larger(std::max<std::size_t>(64, 2 * slots_.size()));
    for (const Slot slot : slots_) {
      if (slot.number == vacant) continue;
      std::size_t i = slot.hash & (larger.size() - 1);
      while (larger[i].number != vacant) i = (i + 1) & (larger.size() - 1);
      larger[i] = slot;
    }
    slots_ = std::move(larger);
  }

  std::vector<Word> words_;
  std::vector<std::size_t> starts_ = {0};
  std::vector<Slot> slots_;
  std::size_t hashed_ = 0;
};

}  // namespace grundy
