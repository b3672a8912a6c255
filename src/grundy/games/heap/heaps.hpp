// What the games on a row of heaps share.
#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

#include <boost/sort/pdqsort/pdqsort.hpp>

#include <grundy/base/integer.hpp>

namespace grundy {

using Heaps = std::vector<Integer>;

// A move that removes stones from one heap.
struct Take {
  std::size_t heap;
  Integer stones;
};

template <class Visit>
void for_each_take(const Heaps& heaps, Visit&& visit) {
  for (Take take{0, 0}; take.heap < heaps.size(); ++take.heap) {
    for (take.stones = 1; take.stones <= heaps[take.heap]; ++take.stones) visit(take);
  }
}

// The representative of a game in which neither order nor empty heaps matter.
template <class Size>
std::vector<Size> sorted_without_empty(std::vector<Size> heaps) {
  std::erase(heaps, 0);
  boost::sort::pdqsort(heaps.begin(), heaps.end());
  return heaps;
}

}  // namespace grundy
