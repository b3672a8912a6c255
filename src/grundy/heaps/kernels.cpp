#include <algorithm>
#include <functional>

#include <grundy/heaps/kernels.hpp>

#if GRUNDY_X86
#include <immintrin.h>
#endif

namespace grundy::heaps {
namespace {

namespace portable {

template <class Value>
void scan(const Value* values, Splits splits, Wanted& wanted) {
  for (std::size_t a = splits.first; a <= splits.last; ++a) {
    const std::uint32_t value = values[a] ^ values[splits.tokens - a];
    if (!wanted.contains(value)) continue;
    wanted.remove(value);
    if (wanted.empty()) return;
  }
}

template <class Value>
void gather(const Value* values, const Gather& job, std::uint64_t* sets) {
  const Coset coset = job.coset;
  const std::size_t words = job.words;
  for (const FixedMove move : job.moves) {
    const std::size_t first_part = job.first_heap - move.distance;
    const bool may_be_rare = first_part <= job.last_rare_heap;
    for (std::size_t i = 0; i < block_heaps; ++i) {
      const std::uint32_t value = values[first_part + i] ^ move.value, rank = coset.rank(value);
      if (rank / 64 >= words || (may_be_rare && !coset.is_common(value, job.first_heap + i))) {
        continue;
      }
      sets[rank / 64 * block_heaps + i] |= std::uint64_t{1} << rank % 64;
    }
  }
}

template <class Value, class Compare>
void mark(const Value* values, Value value, std::size_t words, std::uint64_t* bits) {
  for (std::size_t word = 0; word < words; ++word, values += 64) {
    std::uint64_t marks = 0;
    for (int i = 63; i >= 0; --i) marks = 2 * marks + Compare()(values[i], value);
    bits[word] = marks;
  }
}

void cover(const std::uint64_t* bitmap, std::span<const std::uint32_t> offsets, Tile& open) {
  Tile left = open;
  for (const std::uint32_t offset : offsets) {
    const std::uint64_t* words = bitmap + offset / 64;
    std::uint64_t any = 0;
    for (std::size_t i = 0; i < left.size(); ++i) {
      left[i] &= ~(words[i] >> offset % 64 | words[i + 1] << 1 << (63 - offset % 64));
      any |= left[i];
    }
    if (any == 0) break;
  }
  open = left;
}

template <class Value>
constexpr Kernels<Value> table{scan<Value>, gather<Value>, mark<Value, std::equal_to<>>,
                               mark<Value, std::greater<>>, cover};

}  // namespace portable

#if GRUNDY_X86
GRUNDY_BEGIN_TARGET(GRUNDY_TARGET_AVX2)
namespace avx2 {
#include <grundy/heaps/vector_avx2.hpp>
#include <grundy/heaps/vector_kernels.hpp>
}  // namespace avx2
GRUNDY_END_TARGET

GRUNDY_BEGIN_TARGET(GRUNDY_TARGET_AVX512)
namespace avx512 {
#include <grundy/heaps/vector_avx512.hpp>
#include <grundy/heaps/vector_kernels.hpp>  // NOLINT(readability-duplicate-include)
}  // namespace avx512
GRUNDY_END_TARGET
#endif

}  // namespace

template <class Value>
Kernels<Value> kernels([[maybe_unused]] Isa isa) {
#if GRUNDY_X86
  if constexpr (sizeof(Value) <= 2) {
    if (isa >= Isa::avx512) return avx512::table<Value>;
    if (isa >= Isa::avx2) return avx2::table<Value>;
  }
#endif
  return portable::table<Value>;
}

template Kernels<std::uint8_t> kernels(Isa);
template Kernels<std::uint16_t> kernels(Isa);
template Kernels<std::uint32_t> kernels(Isa);

}  // namespace grundy::heaps
