#include <grundy/base/context.hpp>
#include <grundy/base/memory.hpp>

namespace grundy {

// An object may refer to those made before it, so they go in reverse order.
Context::~Context() {
  while (!caches_.empty()) caches_.pop_back();
  while (!states_.empty()) states_.pop_back();
}

void Context::drop_caches() {
  while (!caches_.empty()) caches_.pop_back();
  release_free_memory();
}

}  // namespace grundy
