// Which vector instructions this processor has, and how to compile code for them.
#pragma once

#include <string_view>
#include <vector>

namespace grundy {

// Instruction sets, each of which includes those before it. A function with vector paths takes
// one as its last parameter, best_isa() by default, so that a test can force any path.
enum class Isa {
  portable,
  clmul,      // carry-less multiplication and SSE 4.1
  avx2,       // with BMI 1 and 2 and POPCNT
  avx2_gfni,  // Alder Lake
  avx512,     // F, BW, VL and VBMI: Ice Lake, Zen 4
};

// The best set that the processor and the operating system support.
Isa best_isa();

// Every set up to best_isa().
std::vector<Isa> supported_isas();

std::string_view name(Isa isa);

}  // namespace grundy

#if defined(__x86_64__)
#define GRUNDY_X86 1
#else
#define GRUNDY_X86 0
#endif

// Functions defined between GRUNDY_BEGIN_TARGET(GRUNDY_TARGET_...) and GRUNDY_END_TARGET may use
// that set. Include other headers before the region, or their inline functions would use it too.
#define GRUNDY_TARGET_CLMUL "sse4.1,pclmul"
#define GRUNDY_TARGET_AVX2 "pclmul,avx2,bmi,bmi2,popcnt"
#define GRUNDY_TARGET_AVX2_GFNI "pclmul,avx2,bmi,bmi2,popcnt,gfni"
#define GRUNDY_TARGET_AVX512 "pclmul,avx2,bmi,bmi2,popcnt,gfni,avx512f,avx512bw,avx512vl,avx512vbmi"

#define GRUNDY_PRAGMA(text) _Pragma(#text)
#if defined(__clang__)
#define GRUNDY_BEGIN_TARGET(features) \
  GRUNDY_PRAGMA(clang attribute push(__attribute__((target(features))), apply_to = function))
#define GRUNDY_END_TARGET GRUNDY_PRAGMA(clang attribute pop)
#else
#define GRUNDY_BEGIN_TARGET(features) \
  GRUNDY_PRAGMA(GCC push_options) GRUNDY_PRAGMA(GCC target(features))
#define GRUNDY_END_TARGET GRUNDY_PRAGMA(GCC pop_options)
#endif

// For the small functions of a kernel, whose vectors must stay in registers.
#if defined(__SANITIZE_ADDRESS__)
#define GRUNDY_KERNEL inline
#else
#define GRUNDY_KERNEL [[gnu::always_inline]] inline
#endif
