// A cache of bounded size for results that can be computed again.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

#include <grundy/base/limits.hpp>

namespace grundy {

// Keys are whole, and 0 is not one. Each key has two slots, and a new key evicts the older entry.
// The cache starts small and grows with use, up to `max_bytes` and as far as memory allows.
template <class Data>
class LossyCache {
 public:
  LossyCache(Limits& limits, std::size_t max_bytes) : limits_(limits), max_bytes_(max_bytes) {}

  // The pointer is good until the next insert().
  Data* find(std::uint64_t key) {
    Bucket& bucket = bucket_of(key);
    if (bucket.newer.key == key) return &bucket.newer.data;
    return bucket.older.key == key ? &bucket.older.data : nullptr;
  }

  // For a key that is absent.
  void insert(std::uint64_t key, const Data& data) {
    if (--until_growth_ == 0) grow();
    place({key, data});
  }

 private:
  struct Entry {
    std::uint64_t key = 0;
    Data data = {};
  };
  struct alignas(2 * sizeof(Entry)) Bucket {
    Entry newer;
    Entry older;
  };

  Bucket& bucket_of(std::uint64_t key) { return buckets_[key * 0x9e3779b97f4a7c15 >> shift_]; }

  void place(const Entry& entry) {
    Bucket& bucket = bucket_of(entry.key);
    bucket.older = std::exchange(bucket.newer, entry);
  }

  void grow() {
    const std::size_t bytes = 2 * buckets_.size() * sizeof(Bucket);
    until_growth_ = buckets_.size();
    if (bytes > max_bytes_ || (bytes > (1 << 20) && bytes > limits_.memory_left() / 4)) return;
    const auto old = std::exchange(buckets_, std::vector<Bucket>(2 * buckets_.size()));
    --shift_;
    for (const Bucket& bucket : old) {
      if (bucket.older.key != 0) place(bucket.older);
      if (bucket.newer.key != 0) place(bucket.newer);
    }
  }

  static constexpr int first_bits = 7;

  Limits& limits_;
  std::size_t max_bytes_;
  std::vector<Bucket> buckets_ = std::vector<Bucket>(1 << first_bits);
  int shift_ = 64 - first_bits;
  std::size_t until_growth_ = 1 << first_bits;
};

}  // namespace grundy
