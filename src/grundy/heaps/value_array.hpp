// The nim values of heaps 0, 1, 2, ..., in as few bytes each as the largest needs.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <span>

#include <grundy/base/limits.hpp>

namespace grundy {

class ValueArray {
 public:
  // Vector code may read this many elements past the capacity.
  static constexpr std::size_t padding = 1024;

  std::size_t size() const { return size_; }
  std::size_t width() const { return width_; }  // 1, 2 or 4 bytes

  // `Value` has the array's width.
  template <class Value>
  Value* data() const {
    return static_cast<Value*>(memory_.get());
  }

  std::span<std::byte> bytes() const { return {data<std::byte>(), size_ * width_}; }

  // Calls `visitor` with a span of the values, of the type that holds them now.
  template <class Visitor>
  decltype(auto) visit(Visitor&& visitor) const {
    if (width_ == 1) return visitor(std::span<const std::uint8_t>(data<std::uint8_t>(), size_));
    if (width_ == 2) return visitor(std::span<const std::uint16_t>(data<std::uint16_t>(), size_));
    return visitor(std::span<const std::uint32_t>(data<std::uint32_t>(), size_));
  }

  std::uint32_t operator[](std::size_t heap) const {
    return visit([heap](auto values) -> std::uint32_t { return values[heap]; });
  }

  // Makes room for `count` values, or throws LimitError.
  void reserve(std::size_t count, Limits& limits);
  // Within the reserved room; new elements are whatever was written through data().
  void set_size(std::size_t size) { size_ = size; }
  // Doubles the width, in place.
  void widen(Limits& limits);

 private:
  struct Free {
    void operator()(void* memory) const { std::free(memory); }
  };

  void reallocate(std::size_t capacity, std::size_t width, Limits& limits);

  std::unique_ptr<void, Free> memory_;
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;
  std::size_t width_ = 1;
};

}  // namespace grundy
