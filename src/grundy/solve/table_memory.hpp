// The memory of a transposition table: address space that is set aside at once and used as needed.
#pragma once

#include <cstddef>

#include <grundy/base/limits.hpp>

namespace grundy {

class TableMemory {
 public:
  // Sets aside as many bytes as the memory limit allows, and at least `least`. They read as zero.
  TableMemory(Limits& limits, std::size_t least);
  TableMemory(const TableMemory&) = delete;
  TableMemory& operator=(const TableMemory&) = delete;
  ~TableMemory();

  void* data() const { return data_; }

  // Whether a table that uses `bytes` may double, leaving room for the rest of the search.
  bool can_double(std::size_t bytes) const;

 private:
  Limits& limits_;
  std::size_t size_;
  void* mapping_;
  void* data_;
};

}  // namespace grundy
