// The minimum excluded value of a set that is filled and emptied many times.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace grundy {

class MexSet {
 public:
  void clear() { ++round_; }

  void insert(std::size_t value) {
    if (value >= seen_in_round_.size()) [[unlikely]]
      seen_in_round_.resize(2 * value + 2);
    seen_in_round_[value] = round_;
  }

  std::size_t mex() const {
    std::size_t value = 0;
    while (value < seen_in_round_.size() && seen_in_round_[value] == round_) ++value;
    return value;
  }

 private:
  std::vector<std::uint64_t> seen_in_round_;
  std::uint64_t round_ = 1;
};

}  // namespace grundy
