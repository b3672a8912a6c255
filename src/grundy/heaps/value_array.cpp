#include <algorithm>
#include <cstring>
#include <tuple>

#include <grundy/base/error.hpp>
#include <grundy/heaps/value_array.hpp>

namespace grundy {
namespace {

// From the end, so that nothing is overwritten before it is read.
template <class Narrow, class Wide>
void spread(std::byte* bytes, std::size_t count) {
  while (count-- > 0) {
    Narrow narrow;
    std::memcpy(&narrow, bytes + count * sizeof narrow, sizeof narrow);
    const Wide wide = narrow;
    std::memcpy(bytes + count * sizeof wide, &wide, sizeof wide);
  }
}

}  // namespace

void ValueArray::reserve(std::size_t count, Limits& limits) {
  if (count > capacity_) reallocate(std::max(count, capacity_ + capacity_ / 16), width_, limits);
}

void ValueArray::widen(Limits& limits) {
  if (width_ == 4) throw LimitError("a nim value does not fit in 32 bits");
  reallocate(capacity_, 2 * width_, limits);
  if (width_ == 1) {
    spread<std::uint8_t, std::uint16_t>(data<std::byte>(), size_);
  } else {
    spread<std::uint16_t, std::uint32_t>(data<std::byte>(), size_);
  }
  width_ *= 2;
}

// realloc moves a large block by remapping its pages, so two copies never exist at once.
void ValueArray::reallocate(std::size_t capacity, std::size_t width, Limits& limits) {
  const std::size_t bytes = (capacity + padding) * width;
  if (bytes > std::size_t{1} << 20) limits.reserve(bytes - size_ * width_);
  void* moved = std::realloc(memory_.get(), bytes);
  if (moved == nullptr) throw LimitError("there is no memory for {} nim values", capacity);
  std::ignore = memory_.release();
  memory_.reset(moved);
  capacity_ = capacity;
}

}  // namespace grundy
