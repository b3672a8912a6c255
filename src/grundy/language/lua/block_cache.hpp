// An allocator for Lua. A rule makes and drops small tables at every move, so freed blocks of each
// small size are kept for reuse, up to a bound.
#pragma once

#include <array>
#include <cstddef>
#include <cstdlib>

namespace grundy::lua {

class BlockCache {
 public:
  BlockCache() = default;
  BlockCache(const BlockCache&) = delete;
  BlockCache& operator=(const BlockCache&) = delete;

  ~BlockCache() {
    for (Shelf& shelf : shelves_) {
      while (shelf.count > 0) std::free(pop(shelf));
    }
  }

  // A kept block of that size, or null.
  void* reuse(std::size_t size) {
    if (size > largest || shelves_[shelf_for(size)].count == 0) return nullptr;
    return pop(shelves_[shelf_for(size)]);
  }

  // As realloc, for a size that is not 0.
  static void* resize(void* block, std::size_t size) {
    return std::realloc(block, size > largest ? size : shelf_for(size) * step);
  }

  void release(void* block, std::size_t size) {
    if (size > largest || shelves_[shelf_for(size)].count == most_kept) return std::free(block);
    Shelf& shelf = shelves_[shelf_for(size)];
    *static_cast<void**>(block) = shelf.top;
    shelf = {block, shelf.count + 1};
  }

 private:
  static constexpr std::size_t step = 8;
  static constexpr std::size_t largest = 256;
  static constexpr std::size_t most_kept = 4096;

  struct Shelf {
    void* top = nullptr;  // each kept block begins with the address of the next
    std::size_t count = 0;
  };

  static constexpr std::size_t shelf_for(std::size_t size) { return (size + step - 1) / step; }

  static void* pop(Shelf& shelf) {
    void* const block = shelf.top;
    shelf = {*static_cast<void**>(block), shelf.count - 1};
    return block;
  }

  std::array<Shelf, largest / step + 1> shelves_;
};

}  // namespace grundy::lua
