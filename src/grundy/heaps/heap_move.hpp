// A move on one heap.
#pragma once

#include <boost/container/static_vector.hpp>

#include <grundy/base/function_ref.hpp>
#include <grundy/base/integer.hpp>

namespace grundy {

struct HeapMove {
  Integer taken;
  boost::container::static_vector<Integer, 3> parts;  // not empty, in increasing order

  bool operator==(const HeapMove&) const = default;
};

using HeapMoveVisitor = FunctionRef<void(const HeapMove&)>;

}  // namespace grundy
