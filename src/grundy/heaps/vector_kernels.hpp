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

// A set of numbers below 64 * Words for each lane. Plane j has the bits for 8j to 8j + 7.
template <int Words>
struct LaneSets {
  // A number's low nibble gives its bit in a pair of planes, and its high nibble the pair.
  GRUNDY_KERNEL void add(Vector numbers) {
    const Vector even = lookup(table_of(eight_bits, 0), numbers);
    const Vector odd = lookup(table_of(0, eight_bits), numbers);
    const Vector pairs = high_nibbles(numbers);
#pragma GCC unroll 8
    for (int pair = 0; pair < 4 * Words; ++pair) {
      const Vector here = lookup(table_of(std::uint64_t{255} << 8 * pair, 0), pairs);
      planes[2 * pair] = or_both(planes[2 * pair], even, here);
      planes[2 * pair + 1] = or_both(planes[2 * pair + 1], odd, here);
    }
  }

  // Word `word` of each lane's set, in the order of the lanes.
  GRUNDY_KERNEL void transpose(int word, Vector (&words)[8]) const {
    for (int i = 0; i < 8; ++i) words[i] = planes[8 * word + i];
    for (int round = 0; round < 3; ++round) {
      Vector zipped[8];
      for (int i = 0; i < 4; ++i) zip(words[i], words[i + 4], zipped[2 * i], zipped[2 * i + 1]);
      for (int i = 0; i < 8; ++i) words[i] = zipped[i];
    }
  }

  Vector planes[8 * Words];
};

// Here and in scan(), the last vector overlaps earlier splits.
template <class Value>
void collect(const Value* values, Splits splits, Value base, Window& seen) {
  LaneSets<2> sets{};
  for (std::size_t a = splits.first; a <= splits.last; a += lanes) {
    sets.add(
        split_values(values, splits.tokens, std::min(a, splits.last + 1 - lanes), repeat(base)));
  }
#pragma GCC unroll 2
  for (int word = 0; word < 2; ++word) {
    Vector words[8], all{};
    sets.transpose(word, words);
    for (const Vector& some : words) all |= some;
    for (std::size_t i = 0; i < lanes / 8; ++i) seen[word] |= all[i];
  }
}

template <class Value>
void scan(const Value* values, Splits splits, Value base, Window& seen) {
  const Vector bits = table_of(eight_bits, eight_bits);
  std::uint64_t low = ~seen[0], high = ~seen[1];
  Vector wanted = table_of(low, high);
  for (std::size_t a = splits.first; a <= splits.last; a += lanes) {
    const Vector found =
        split_values(values, splits.tokens, std::min(a, splits.last + 1 - lanes), repeat(base));
    const Vector bytes = lookup(wanted, shift_pairs(found, 3) & repeat(std::uint8_t{15}));
    std::uint64_t hits = overlapping_bytes(bytes, lookup(bits, found));
    if (hits == 0) [[likely]]
      continue;
    const std::size_t start = std::min(a, splits.last + 1 - lanes);
    for (; hits != 0; hits &= hits - 1) {
      const std::size_t part = start + _tzcnt_u64(hits);
      const std::uint64_t value = values[part] ^ values[splits.tokens - part],
                          upper = value >> 6 & 1;
      low &= ~((upper ^ 1) << value % 64);
      high &= ~(upper << value % 64);
    }
    if ((low | high) == 0) break;
    wanted = table_of(low, high);
  }
  seen = {~low, ~high};
}

template <class Value>
bool find(const Value* values, Splits splits, Value value) {
  constexpr std::uint64_t all = ~std::uint64_t{0} >> (64 - lanes);
  for (; splits.first + lanes <= splits.last; splits.first += lanes) {
    const Vector others = split_values(values, splits.tokens, splits.first, repeat(value));
    if (overlapping_bytes(others, others) != all) return true;
  }
  return portable::find(values, splits, value);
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

template <int Words, class Value>
void gather_words(const Value* values, const Gather& job, std::size_t heap, std::size_t word,
                  std::uint64_t* sets) {
  const RankReader<Value> reader(job.coset, heap, 64 * word);
  const std::size_t to_last_rare = heap - job.last_rare_heap;
  LaneSets<Words> ranks{};
  for (const FixedMove& move : job.moves) {
    ranks.add(reader.read(values + (heap - move.distance), static_cast<Value>(move.value),
                          move.distance >= to_last_rare));
  }
#pragma GCC unroll 2
  for (int i = 0; i < Words; ++i) {
    Vector words[8];
    ranks.transpose(i, words);
    std::uint64_t* to = sets + (word + i) * block_heaps;
    for (int j = 0; j < 8; ++j, to += lanes / 8) store(to, load(to) | words[j]);
  }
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

inline void cover(const void* bitmap, std::span<const BitmapPlaces> places, Tile& open) {
  for (std::size_t word = 0; word < open.size(); word += lanes / 8) {
    const std::uint8_t* start = static_cast<const std::uint8_t*>(bitmap) + 8 * word;
    Vector left = load(&open[word]);
    for (const BitmapPlaces& group : places) {
      if (overlapping_bytes(left, left) == 0) break;
      Vector covered{};
      std::uint8_t next = 0;
      for (const std::uint16_t byte : group.bytes) {
        covered |= load(start + byte);
        next |= start[byte + lanes];
      }
      left &= ~bits_from(covered, next, group.shift);
    }
    store(&open[word], left);
  }
}

template <class Value>
constexpr Kernels<Value> table{collect<Value>,     scan<Value>,       find<Value>, gather<Value>,
                               mark<Value, false>, mark<Value, true>, cover};
