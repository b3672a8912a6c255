// A sum of products of 64-bit nimbers that arrive one factor at a time, on the array kernels.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include <grundy/algebra/nimber_array.hpp>

namespace grundy {

class NimberProductSum {
 public:
  // Each product has `factors` factors, at least one. `terms` is about how many there will be.
  NimberProductSum(std::size_t factors, std::size_t terms)
      : factors_(factors),
        batch_(std::clamp<std::size_t>(terms, 1, 512)),
        columns_(factors * batch_) {}

  // Adds the product of factor(0), factor(1), ...
  template <class Factor>
  void add(Factor factor) {
    for (std::size_t i = 0; i < factors_; ++i) columns_[i * batch_ + waiting_] = factor(i);
    if (++waiting_ == batch_) flush();
  }

  std::uint64_t total() {
    flush();
    return total_;
  }

 private:
  void flush() {
    const NimbersOut products(columns_.data(), waiting_);
    for (std::size_t i = 1; i < factors_; ++i)
      nim_mul(products, {&columns_[i * batch_], waiting_}, products);
    total_ ^= nim_sum(products);
    waiting_ = 0;
  }

  std::size_t factors_, batch_;
  std::vector<std::uint64_t> columns_;
  std::size_t waiting_ = 0;
  std::uint64_t total_ = 0;
};

}  // namespace grundy
