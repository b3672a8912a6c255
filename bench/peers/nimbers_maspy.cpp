// Presents maspy's nimbers to bench_nimbers. See docs/performance/nimbers.md.
#include <my_template.hpp>
#include <nt/nimber/nimber_log.hpp>

extern "C" void product(const u64* a, const u64* b, u64* out, std::size_t size) {
  for (std::size_t i = 0; i < size; ++i) out[i] = (Nimber64(a[i]) * Nimber64(b[i])).val;
}

extern "C" void inverse(const u64* a, const u64*, u64* out, std::size_t size) {
  for (std::size_t i = 0; i < size; ++i) out[i] = Nimber64(a[i]).inverse().val;
}

extern "C" void root(const u64* a, const u64*, u64* out, std::size_t size) {
  for (std::size_t i = 0; i < size; ++i) out[i] = Nimber64(a[i]).sqrt().val;
}

extern "C" void logarithm(const u64* a, const u64* b, u64* out, std::size_t size) {
  for (std::size_t i = 0; i < size; ++i) out[i] = nimber_log(Nimber64(a[i]), Nimber64(b[i]));
}
