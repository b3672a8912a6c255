// Lets the threads of one depth-first search keep out of each other's way, as in Weill's ABDADA.
// All start at the root. Each shows the path that it is on now and then, and puts off any move but
// the first that leads to a position on another's path. This changes only the order of the work.
#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace grundy {

class SearchPaths {
 public:
  static constexpr std::size_t max_depth = 64;

  explicit SearchPaths(unsigned threads) : paths_(threads) {}

  // hash_at(depth) is the hash of the position at each depth below `length`.
  template <class HashAt>
  void show(unsigned thread, std::size_t length, HashAt hash_at) {
    for (std::size_t depth = 0; depth < max_depth; ++depth) {
      const std::uint64_t hash = depth < length ? hash_at(depth) : 0;
      std::atomic<std::uint64_t>& shown = paths_[thread].hashes[depth];
      if (shown.load(std::memory_order_relaxed) != hash)
        shown.store(hash, std::memory_order_relaxed);
    }
  }

  bool is_taken(unsigned thread, std::size_t depth, std::uint64_t hash) const {
    return depth < max_depth &&
           std::ranges::any_of(
               paths_,
               [&](const Path& path) {
                 return &path != &paths_[thread] &&
                        path.hashes[depth].load(std::memory_order_relaxed) == hash;
               });
  }

 private:
  struct alignas(64) Path {
    std::array<std::atomic<std::uint64_t>, max_depth> hashes = {};
  };

  std::vector<Path> paths_;
};

}  // namespace grundy
