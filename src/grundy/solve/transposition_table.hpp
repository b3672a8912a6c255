// What the searches remember. The table may forget an entry, but it compares whole keys, so what it
// returns is exact. It starts small, doubles as it fills, and may be shared by threads.
#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <type_traits>
#include <utility>

#include <grundy/base/limits.hpp>
#include <grundy/solve/table_memory.hpp>

namespace grundy {

// Key and Data are trivially copyable, and equal keys have equal bytes.
template <class Key, class Data>
class TranspositionTable {
  static_assert(std::has_unique_object_representations_v<Key>);
  static_assert(std::is_trivially_copyable_v<Data>);

 public:
  struct Address {
    Key key;
    std::uint64_t hash;
  };

  // It doubles once it has forgotten `patience` entries for each bucket.
  explicit TranspositionTable(Limits& limits, double patience = 0.125)
      : memory_(limits, first_size * sizeof(Bucket)),
        buckets_(static_cast<Bucket*>(memory_.data())),
        shared_(limits.threads() > 1),
        patience_(patience) {}

  static Address address(const Key& key) {
    std::array<std::uint64_t, (sizeof(Key) + 7) / 8> words = {};
    std::memcpy(words.data(), &key, sizeof(Key));
    std::uint64_t hash = 0;
    for (const std::uint64_t word : words) {
      hash = (hash ^ word ^ word >> 29) * 0x9e3779b97f4a7c15;
      hash ^= hash >> 32;
    }
    return {key, hash};
  }

  void prefetch(const Address& address) const { __builtin_prefetch(&bucket(address)); }

  std::optional<Data> find(const Address& address) const {
    Bucket& home = bucket(address);
    const Lock lock(home, shared_);
    const unsigned found = lock ? home.matches(address.key) : 0;
    if (found == 0) return std::nullopt;
    return home.data[std::countr_zero(found)];
  }

  // Calls change(data) on the key's entry, which is Data{} if it is new. `nodes` is the work that
  // the entry saves; where there is no room, the entry that saves least goes.
  template <class Change>
  void update(const Address& address, std::uint64_t nodes, Change change) {
    bool evicted = false;
    Bucket& home = bucket(address);
    if (const Lock lock(home, shared_); lock) {
      const unsigned found = home.matches(address.key);
      const std::size_t way = found != 0 ? std::countr_zero(found) : home.cheapest();
      if (found == 0) {
        evicted = home.worth[way] != 0;
        home.set(way, address.key, Data{}, 0);
      }
      change(home.data[way]);
      home.worth[way] = std::max<std::uint8_t>(home.worth[way], std::bit_width(nodes | 1));
    }
    // Threads would fight over a count of them all, so it counts a sample.
    if (evicted && (address.hash >> 40) % sample == 0) note_eviction();
  }

 private:
  static constexpr std::size_t first_size = 256;
  static constexpr std::size_t sample = 16;
  static constexpr std::size_t entry_bytes = sizeof(Key) + sizeof(Data) + 1;
  static constexpr std::size_t lines = (3 * entry_bytes + 64) / 64;  // at least three ways
  static constexpr std::size_t ways = std::min<std::size_t>(8, (64 * lines - 1) / entry_bytes);

  struct alignas(64) Bucket {
    Key keys[ways];
    Data data[ways];
    std::uint8_t worth[ways];  // 0 if the way is empty
    bool locked;

    unsigned matches(const Key& key) const {
      unsigned found = 0;
      for (std::size_t way = 0; way < ways; ++way) {
        found |= unsigned{std::memcmp(&keys[way], &key, sizeof(Key)) == 0} << way;
      }
      while (found != 0 && worth[std::countr_zero(found)] == 0) found &= found - 1;
      return found;
    }

    std::size_t cheapest() const {
      std::size_t least = worth[0] * ways;
      for (std::size_t way = 1; way < ways; ++way) least = std::min(least, worth[way] * ways + way);
      return least % ways;
    }

    void set(std::size_t way, const Key& key, const Data& value, std::uint8_t saved) {
      keys[way] = key;
      data[way] = value;
      worth[way] = saved;
    }
  };

  // Nobody waits for a bucket: while it is held, others find nothing in it and store nothing.
  class Lock {
   public:
    Lock(Bucket& bucket, bool shared)
        : flag_(shared ? &bucket.locked : nullptr),
          held_(!flag_ || !std::atomic_ref(*flag_).exchange(true, std::memory_order_acquire)) {}
    Lock(const Lock&) = delete;
    Lock& operator=(const Lock&) = delete;
    ~Lock() {
      if (flag_ && held_) std::atomic_ref(*flag_).store(false, std::memory_order_release);
    }
    explicit operator bool() const { return held_; }

   private:
    bool* flag_;
    bool held_;
  };

  Bucket& bucket(const Address& address) const {
    return buckets_[address.hash & mask_.load(std::memory_order_relaxed)];
  }

  void note_eviction() {
    if (settled_.load(std::memory_order_relaxed)) return;
    const std::size_t size = mask_.load(std::memory_order_relaxed) + 1;
    if (evictions_.fetch_add(sample, std::memory_order_relaxed) < patience_ * size) return;
    if (settled_.exchange(true) || !memory_.can_double((mask_ + 1) * sizeof(Bucket))) return;
    double_size();
    evictions_ = 0;
    settled_ = false;
  }

  // Splits each bucket in place. Other threads go on meanwhile, and at worst miss an entry.
  void double_size() {
    const std::size_t size = mask_ + 1;
    mask_ = 2 * size - 1;
    for (std::size_t i = 0; i < size; ++i) {
      Bucket& low = buckets_[i];
      Bucket& high = buckets_[i + size];
      const Lock low_lock(low, shared_);
      const Lock high_lock(high, shared_);
      if (!low_lock || !high_lock) continue;
      for (std::size_t way = 0; way < ways; ++way) {
        if (low.worth[way] == 0 || (address(low.keys[way]).hash & size) == 0) continue;
        high.set(high.cheapest(), low.keys[way], low.data[way], std::exchange(low.worth[way], 0));
      }
    }
  }

  TableMemory memory_;
  Bucket* buckets_;
  bool shared_;
  double patience_;
  std::atomic<std::size_t> mask_ = first_size - 1;
  std::atomic<bool> settled_ = false;  // it is doubling now, or can double no more
  alignas(64) std::atomic<std::size_t> evictions_ = 0;
};

}  // namespace grundy
