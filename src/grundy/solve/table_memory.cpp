#include <algorithm>
#include <cstdint>
#include <new>

#include <sys/mman.h>

#include <grundy/solve/table_memory.hpp>

namespace grundy {
namespace {

constexpr std::size_t huge_page = std::size_t{1} << 21;
constexpr std::size_t small_table = std::size_t{1} << 20;

}  // namespace

TableMemory::TableMemory(Limits& limits, std::size_t least)
    : limits_(limits), size_(std::max({limits.memory(), least, 2 * huge_page})) {
  // Under `ulimit -v`, other tables may have taken some of the address space.
  while ((mapping_ = mmap(nullptr, size_ + huge_page, PROT_READ | PROT_WRITE,
                          MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0)) == MAP_FAILED) {
    size_ /= 4;
    if (size_ < std::max(least, 2 * huge_page)) throw std::bad_alloc();
  }
  char* const start = static_cast<char*>(mapping_);
  char* const aligned = start + (-reinterpret_cast<std::uintptr_t>(start) & (huge_page - 1));
  data_ = aligned;
  // Probes are random, so huge pages save a second miss on each. A small table is spared their
  // cost.
  madvise(aligned + huge_page, (size_ - huge_page) & ~(huge_page - 1), MADV_HUGEPAGE);
}

TableMemory::~TableMemory() { munmap(mapping_, size_ + huge_page); }

bool TableMemory::can_double(std::size_t bytes) const {
  if (2 * bytes > size_) return false;
  return bytes < small_table || limits_.memory_left() >= bytes + limits_.memory() / 16;
}

}  // namespace grundy
