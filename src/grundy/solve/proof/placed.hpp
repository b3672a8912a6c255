// A part of a position, as a state in one of the spaces of space.hpp.
#pragma once

#include <array>
#include <cstdint>
#include <memory>

namespace grundy::proof {

class PartizanSpace;
class ImpartialSpace;

// A state's bytes, followed by zeros.
using Packed = std::array<std::uint64_t, 3>;

// With no space, the part has no packed form.
template <class S>
struct Placed {
  std::shared_ptr<S> space = {};
  Packed state = {};
};

}  // namespace grundy::proof
