#include <array>

#include <grundy/base/cpu.hpp>

#if GRUNDY_X86
#include <cpuid.h>
#endif

namespace grundy {
namespace {

#if GRUNDY_X86
bool has_all(unsigned bits, unsigned wanted) { return (bits & wanted) == wanted; }

// The registers that the operating system saves, as the bits of XCR0.
unsigned saved_registers() {
  unsigned low = 0, high = 0;
  asm volatile("xgetbv" : "=a"(low), "=d"(high) : "c"(0));
  return low;
}

// __builtin_cpu_supports would ask at every start of the program, and CPUID is slow in a virtual
// machine.
Isa detect() {
  constexpr unsigned ymm_state = 0x06, zmm_state = 0xe6;
  unsigned a = 0, b = 0, c = 0, d = 0;
  __cpuid(1, a, b, c, d);
  if (!has_all(c, bit_PCLMUL | bit_SSE4_1)) return Isa::portable;
  if (!has_all(c, bit_OSXSAVE | bit_AVX | bit_POPCNT)) return Isa::clmul;
  const unsigned saved = saved_registers();
  if (!has_all(saved, ymm_state) || __get_cpuid_count(7, 0, &a, &b, &c, &d) == 0) return Isa::clmul;
  if (!has_all(b, bit_AVX2 | bit_BMI | bit_BMI2)) return Isa::clmul;
  if (!has_all(c, bit_GFNI)) return Isa::avx2;
  const bool avx512 = has_all(saved, zmm_state) && has_all(c, bit_AVX512VBMI) &&
                      has_all(b, bit_AVX512F | bit_AVX512BW | bit_AVX512VL);
  return avx512 ? Isa::avx512 : Isa::avx2_gfni;
}
#else
Isa detect() { return Isa::portable; }
#endif

}  // namespace

Isa best_isa() {
  static const Isa best = detect();
  return best;
}

std::vector<Isa> supported_isas() {
  std::vector<Isa> isas;
  for (int i = 0; i <= static_cast<int>(best_isa()); ++i) isas.push_back(static_cast<Isa>(i));
  return isas;
}

std::string_view name(Isa isa) {
  constexpr std::array<std::string_view, 5> names{"portable", "clmul", "avx2", "avx2_gfni",
                                                  "avx512"};
  return names.at(static_cast<std::size_t>(isa));
}

}  // namespace grundy
