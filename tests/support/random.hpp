// Seeded random input for property tests.
#pragma once

#include <cstdint>
#include <random>
#include <vector>

namespace grundy::testing {

class Random {
 public:
  explicit Random(std::uint64_t seed) : engine_(seed) {}

  std::uint64_t word() { return engine_(); }

  // From `low` to `high`, both included.
  int between(int low, int high) { return low + static_cast<int>(word() % (high - low + 1)); }

  bool one_in(int n) { return between(1, n) == 1; }

  std::vector<int> list(int size, int low, int high) {
    std::vector<int> items(size);
    for (int& item : items) item = between(low, high);
    return items;
  }

 private:
  std::mt19937_64 engine_;
};

}  // namespace grundy::testing
