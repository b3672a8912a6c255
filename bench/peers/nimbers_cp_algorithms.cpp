// Presents cp-algorithms' nimbers to bench_nimbers. See docs/performance/nimbers.md.
#include <cstddef>
#include <cstdint>

#include <cp-algo/number_theory/nimber.hpp>

using cp_algo::math::nimber::nim_product;
using Word = std::uint64_t;

extern "C" void product(const Word* a, const Word* b, Word* out, std::size_t size) {
  for (std::size_t i = 0; i < size; ++i) out[i] = nim_product(a[i], b[i]);
}

extern "C" void chain(const Word* a, const Word*, Word* out, std::size_t size) {
  Word running = 1;
  for (std::size_t i = 0; i < size; ++i) out[i] = running = nim_product(running, a[i]);
}
