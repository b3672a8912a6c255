#include <functional>
#include <numeric>

#include <grundy/algebra/nimber.hpp>
#include <grundy/algebra/nimber_array.hpp>
#include <grundy/algebra/nimber_gfni.hpp>
#include <grundy/base/error.hpp>

namespace grundy {
namespace {

using Word = std::uint64_t;
using nimber_gfni::Job;
using nimber_gfni::Operation;

// A larger result would not stay in the cache, so it is written past it.
constexpr std::size_t most_cached_elements = std::size_t{1} << 21;

void require_same_length(Nimbers a, Nimbers b, NimbersOut out) {
  if (a.size() == b.size() && a.size() == out.size()) return;
  throw InputError("the arrays differ in length: {} and {}", a.size(),
                   a.size() != b.size() ? b.size() : out.size());
}

std::size_t run_blocks([[maybe_unused]] const Job& job, [[maybe_unused]] Isa isa) {
#if GRUNDY_X86
  if (isa >= Isa::avx512) return nimber_gfni::run_avx512(job);
  if (isa >= Isa::avx2_gfni) return nimber_gfni::run_avx2(job);
#endif
  return 0;
}

// Whole blocks go to a vector kernel, and `element(i)` gives the results that it leaves.
template <class Element>
void apply(Operation operation, Nimbers a, Nimbers b, Word exponent, NimbersOut out, Isa isa,
           Element element) {
  require_same_length(a, b, out);
  const bool stream =
      out.size() > most_cached_elements && out.data() != a.data() && out.data() != b.data();
  std::size_t i = 0;
  if (stream) {
    for (; reinterpret_cast<std::uintptr_t>(&out[i]) % 64 != 0; ++i) out[i] = element(i);
  }
  i += run_blocks(
      {operation, a.data() + i, b.data() + i, exponent, out.data() + i, out.size() - i, stream},
      isa);
  for (; i < out.size(); ++i) out[i] = element(i);
}

Word inverse_at(Nimbers a, std::size_t i, Isa isa) {
  if (a[i] == 0) throw InputError("the nimber at index {} is 0, which has no inverse", i);
  return nim_inv(a[i], isa);
}

}  // namespace

void nim_add(Nimbers a, Nimbers b, NimbersOut out) {
  require_same_length(a, b, out);
  for (std::size_t i = 0; i < out.size(); ++i) out[i] = a[i] ^ b[i];
}

void nim_mul(Nimbers a, Nimbers b, NimbersOut out, Isa isa) {
  apply(Operation::product, a, b, 0, out, isa,
        [&](std::size_t i) { return nim_mul(a[i], b[i], isa); });
}

void nim_div(Nimbers a, Nimbers b, NimbersOut out, Isa isa) {
  apply(Operation::quotient, a, b, 0, out, isa,
        [&](std::size_t i) { return nim_mul(a[i], inverse_at(b, i, isa), isa); });
}

void nim_inv(Nimbers a, NimbersOut out, Isa isa) {
  apply(Operation::inverse, a, a, 0, out, isa,
        [&](std::size_t i) { return inverse_at(a, i, isa); });
}

void nim_pow(Nimbers a, Word exponent, NimbersOut out, Isa isa) {
  apply(Operation::power, a, a, exponent, out, isa,
        [&](std::size_t i) { return nim_pow(a[i], exponent, isa); });
}

void nim_sqrt(Nimbers a, NimbersOut out, Isa isa) {
  apply(Operation::root, a, a, 0, out, isa, [&](std::size_t i) { return nim_sqrt(a[i], isa); });
}

Word nim_sum(Nimbers a) { return std::accumulate(a.begin(), a.end(), Word{0}, std::bit_xor<>()); }

}  // namespace grundy
