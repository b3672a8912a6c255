// The kernels of kernels.hpp for any width of vector, on values of 8 or 16 bits. kernels.cpp
// includes this once for each width, inside a namespace, so it has no include guard.

inline constexpr std::size_t lanes = sizeof(Vector);

GRUNDY_KERNEL Vector table_of(std::uint64_t first_eight, std::uint64_t last_eight) {
  return repeat(
      _mm_set_epi64x(static_cast<long long>(last_eight), static_cast<long long>(first_eight)));
}
inline constexpr std::uint64_t eight_bits = 0x8040201008040201;

GRUNDY_KERNEL Vector high_nibbles(Vector a) { return shift_pairs(a, 4) & repeat(std::uint8_t{15}); }

// The values of `lanes` splits from `a` on, XOR `base`, as bytes.
template <class Value>
GRUNDY_KERNEL Vector split_values(const Value* values, std::size_t tokens, std::size_t a,
                                  Vector base) {
  constexpr std::size_t count = lanes / sizeof(Value);
  const Value* larger = values + (tokens - a - count + 1);
  const Vector first = load(values + a) ^ reverse<Value>(load(larger)) ^ base;
  if constexpr (sizeof(Value) == 1) {
    return first;
  } else {
    return narrow(first, load(values + a + count) ^ reverse<Value>(load(larger - count)) ^ base);
  }
}

template <class Value>
void scan(const Value* values, Splits splits, Wanted& wanted) {
  if (splits.first + lanes > splits.last + 1) return portable::scan(values, splits, wanted);
  const Vector base = repeat(static_cast<Value>(wanted.base())), bits = table_of(eight_bits, 0);
  Vector table = repeat(_mm_loadu_si128(reinterpret_cast<const __m128i*>(&wanted.table())));
  // The last vector overlaps the one before it.
  const std::size_t last_start = splits.last + 1 - lanes;
  for (std::size_t next = splits.first; next <= splits.last; next += lanes) {
    const std::size_t a = std::min(next, last_start);
    const Vector found = split_values(values, splits.tokens, a, base);
    std::uint64_t hits = overlapping_bytes(lookup(table, found), lookup(bits, high_nibbles(found)));
    if (hits == 0) [[likely]]
      continue;
    for (; hits != 0; hits &= hits - 1) {
      const std::size_t part = a + _tzcnt_u64(hits);
      wanted.remove(values[part] ^ values[splits.tokens - part]);
    }
    const __m128i left = _mm_loadu_si128(reinterpret_cast<const __m128i*>(&wanted.table()));
    if (_mm_testz_si128(left, left) != 0) return;
    table = repeat(left);
  }
}

// Reads the ranks of options as bytes. Those that are rare, or not among the 128 from `base`, have
// their top bit set.
template <class Value>
class RankReader {
 public:
  GRUNDY_KERNEL RankReader(const Coset& coset, std::size_t first_heap, std::size_t base)
      : mask_(repeat(static_cast<Value>(coset.mask))),
        low_bits_(repeat(static_cast<Value>(coset.low_bits()))),
        base_(repeat(static_cast<Value>(base))),
        parities_(repeat(static_cast<std::uint16_t>(coset.parity_at(first_heap) << 7 |
                                                    coset.parity_at(first_heap + 1) << 15))) {}

  GRUNDY_KERNEL Vector read(const Value* parts, Value fixed, bool may_be_rare) const {
    const Vector first = load(parts) ^ repeat(fixed);
    if constexpr (sizeof(Value) == 1) {
      const Vector ranks = rank(first);
      return may_be_rare ? ranks | rare(first & mask_) : ranks;
    } else {
      const Vector second = load(parts + lanes / 2) ^ repeat(fixed);
      const Vector ranks = narrow(rank(first), rank(second));
      return may_be_rare ? ranks | rare(narrow(fold(first), fold(second))) : ranks;
    }
  }

 private:
  GRUNDY_KERNEL Vector rank(Vector values) const {
    const Vector ranks = select(low_bits_, values, shift_pairs(values, 1));
    if constexpr (sizeof(Value) == 1) return ranks & repeat(std::uint8_t{127});
    return ranks ^ base_;
  }

  // A byte with the parity of each value under the mask.
  GRUNDY_KERNEL Vector fold(Vector values) const {
    values &= mask_;
    return (values ^ shift_pairs(values, 8)) & repeat(std::uint16_t{255});
  }

  GRUNDY_KERNEL Vector rare(Vector masked) const {
    const Vector odd = table_of(0x8000008000808000, 0x0080800080000080);
    return lookup(odd, (masked ^ shift_pairs(masked, 4)) & repeat(std::uint8_t{15})) ^ parities_;
  }

  Vector mask_, low_bits_, base_, parities_;
};

// ORs eight planes, each with one byte of every heap's word, into the words.
GRUNDY_KERNEL void add_transposed(const Vector* planes, std::uint64_t* words) {
  Vector from[8], to[8];
  for (int i = 0; i < 8; ++i) from[i] = planes[i];
  for (int round = 0; round < 3; ++round) {
    for (int i = 0; i < 4; ++i) zip(from[i], from[i + 4], to[2 * i], to[2 * i + 1]);
    for (int i = 0; i < 8; ++i) from[i] = to[i];
  }
  for (int i = 0; i < 8; ++i, words += lanes / 8) store(words, load(words) | from[i]);
}

// Plane j holds, for each heap, the bits for the ranks 8j to 8j + 7. A rank's low nibble gives its
// bit in a pair of planes, and its high nibble the pair.
template <int Words, class Value>
void gather_words(const Value* values, const Gather& job, std::size_t heap, std::size_t word,
                  std::uint64_t* sets) {
  const RankReader<Value> reader(job.coset, heap, 64 * word);
  const std::size_t to_last_rare = heap - job.last_rare_heap;
  Vector planes[8 * Words] = {};
  for (const FixedMove& move : job.moves) {
    const Vector ranks = reader.read(values + (heap - move.distance),
                                     static_cast<Value>(move.value), move.distance >= to_last_rare);
    const Vector even = lookup(table_of(eight_bits, 0), ranks);
    const Vector odd = lookup(table_of(0, eight_bits), ranks);
    const Vector pairs = high_nibbles(ranks);
#pragma GCC unroll 8
    for (int pair = 0; pair < 4 * Words; ++pair) {
      const Vector here = lookup(table_of(std::uint64_t{255} << 8 * pair, 0), pairs);
      planes[2 * pair] = or_both(planes[2 * pair], even, here);
      planes[2 * pair + 1] = or_both(planes[2 * pair + 1], odd, here);
    }
  }
  for (int i = 0; i < Words; ++i) add_transposed(planes + 8 * i, sets + (word + i) * block_heaps);
}

template <class Value>
void gather(const Value* values, const Gather& job, std::uint64_t* sets) {
  for (std::size_t lane = 0; lane < block_heaps; lane += lanes) {
    const std::size_t heap = job.first_heap + lane;
    std::size_t word = 0;
    for (; word + 2 <= job.words; word += 2) gather_words<2>(values, job, heap, word, sets + lane);
    if (word < job.words) gather_words<1>(values, job, heap, word, sets + lane);
  }
}

template <class Value, bool Greater>
void mark(const Value* values, Value value, std::size_t words, std::uint64_t* bits) {
  const Vector bound = repeat(value);
  for (std::size_t word = 0; word < words; ++word) {
    std::uint64_t marks = 0;
    for (std::size_t lane = 0; lane < 64; lane += lanes, values += lanes) {
      marks |= (Greater ? greater(values, bound) : equal(values, bound)) << lane;
    }
    bits[word] = marks;
  }
}

inline void cover(const std::uint64_t* bitmap, std::span<const std::uint32_t> offsets, Tile& open) {
  constexpr std::size_t between_checks = 8;
  for (std::size_t word = 0; word < open.size(); word += lanes / 8) {
    Vector left = load(&open[word]);
    for (std::size_t i = 0; i < offsets.size() && overlapping_bytes(left, left) != 0;) {
      Vector covered{};
      for (const std::size_t end = std::min(i + between_checks, offsets.size()); i < end; ++i) {
        covered |= bits_from(bitmap + word + offsets[i] / 64, offsets[i] % 64);
      }
      left &= ~covered;
    }
    store(&open[word], left);
  }
}

template <class Value>
constexpr Kernels<Value> table{scan<Value>, gather<Value>, mark<Value, false>, mark<Value, true>,
                               cover};
