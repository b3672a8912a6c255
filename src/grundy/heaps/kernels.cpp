#include <algorithm>
#include <cstring>
#include <functional>

#include <grundy/heaps/kernels.hpp>

#if GRUNDY_X86
#include <immintrin.h>
#endif

namespace grundy::heaps {
namespace {

namespace portable {

template <class Value>
bool find(const Value* values, Splits splits, Value value) {
  for (std::size_t a = splits.first; a <= splits.last; ++a) {
    if ((values[a] ^ values[splits.tokens - a]) == value) return true;
  }
  return false;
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

void cover(const void* bitmap, std::span<const BitmapPlaces> places, Tile& open) {
  for (const BitmapPlaces& group : places) {
    std::array<std::uint64_t, Tile().size() + 1> covered{};
    for (const std::uint16_t byte : group.bytes) {
      decltype(covered) words;
      std::memcpy(&words, static_cast<const char*>(bitmap) + byte, sizeof words);
      for (std::size_t i = 0; i < words.size(); ++i) covered[i] |= words[i];
    }
    std::uint64_t any = 0;
    for (std::size_t i = 0; i < open.size(); ++i) {
      open[i] &= ~(covered[i] >> group.shift | covered[i + 1] << 1 << (63 - group.shift));
      any |= open[i];
    }
    if (any == 0) break;
  }
}

template <class Value>
constexpr Kernels<Value> table{nullptr,
                               nullptr,
                               find<Value>,
                               gather<Value>,
                               mark<Value, std::equal_to<>>,
                               mark<Value, std::greater<>>,
                               cover};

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
