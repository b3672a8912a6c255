// The GFNI kernels, for any width of vector. nimber_gfni.cpp includes this once for each width,
// after it has defined Vector and the operations on it, so it has no include guard.
//
// A block of nimbers is transposed into eight planes, one for each byte, and the bytes are mapped
// into the field of AES. The formulas of nimber_tower.hpp then run on whole planes.

inline constexpr std::size_t block_size = sizeof(Vector);
inline constexpr std::size_t words_per_vector = sizeof(Vector) / 8;

// block_size nimbers of `Bytes` bytes each.
template <int Bytes>
struct Planes {
  Planes<Bytes / 2> high, low;
};

template <>
struct Planes<1> {
  Vector bytes;
};

template <int Bytes>
GRUNDY_KERNEL Planes<Bytes> operator^(const Planes<Bytes>& a, const Planes<Bytes>& b) {
  if constexpr (Bytes == 1) {
    return {a.bytes ^ b.bytes};
  } else {
    return {a.high ^ b.high, a.low ^ b.low};
  }
}

// Times the half of the field, `Power` times over.
template <int Power = 1, int Bytes>
GRUNDY_KERNEL Planes<Bytes> times_half(const Planes<Bytes>& a) {
  if constexpr (Bytes == 1) {
    return {affine(a.bytes, half_matrix<Power>)};
  } else if constexpr (Power == 1) {
    return {times_half(a.high ^ a.low), times_half<2>(a.high)};
  } else {
    return times_half<Power - 1>(times_half(a));
  }
}

template <int Bytes>
GRUNDY_KERNEL Planes<Bytes> product(const Planes<Bytes>& a, const Planes<Bytes>& b) {
  if constexpr (Bytes == 1) {
    return {multiply(a.bytes, b.bytes)};
  } else {
    const auto high = times_half(product(a.high, b.high));
    const auto low = product(a.low, b.low);
    return {product(a.high ^ a.low, b.high ^ b.low) ^ low, high ^ low};
  }
}

template <int Bytes>
GRUNDY_KERNEL Planes<Bytes> square(const Planes<Bytes>& a) {
  if constexpr (Bytes == 1) {
    return product(a, a);
  } else {
    const auto high = square(a.high);
    return {high, times_half(high) ^ square(a.low)};
  }
}

template <int Bytes>
GRUNDY_KERNEL Planes<Bytes> root(const Planes<Bytes>& a) {
  if constexpr (Bytes == 1) {
    return {affine(a.bytes, root_matrix)};
  } else {
    return {root(a.high), root(times_half(a.high) ^ a.low)};
  }
}

// Sets `zero` if some nimber is 0, which is when its last norm is.
template <int Bytes>
GRUNDY_KERNEL Planes<Bytes> inverse(const Planes<Bytes>& a, bool& zero) {
  if constexpr (Bytes == 1) {
    zero = has_zero_byte(a.bytes);
    return {invert(a.bytes)};
  } else {
    const auto sum = a.high ^ a.low;
    const auto scale = inverse(product(a.low, sum) ^ times_half(square(a.high)), zero);
    return {product(a.high, scale), product(sum, scale)};
  }
}

GRUNDY_KERNEL Planes<2> zip(const Planes<1>& a, const Planes<1>& b) {
  return {{zip_high(a.bytes, b.bytes)}, {zip_low(a.bytes, b.bytes)}};
}

// In each 128-bit lane, a byte has seven bits of address: three for its vector and four for its
// place. This rotates them by one.
GRUNDY_KERNEL Planes<8> interleave(const Planes<8>& a) {
  const Planes<4>&x = a.low, &y = a.high;
  return {{zip(x.high.high, y.high.high), zip(x.high.low, y.high.low)},
          {zip(x.low.high, y.low.high), zip(x.low.low, y.low.low)}};
}

template <int Bytes>
GRUNDY_KERNEL Planes<Bytes> load_vectors(const std::uint64_t* from) {
  if constexpr (Bytes == 1) {
    return {affine(load(from), to_aes_matrix)};
  } else {
    return {load_vectors<Bytes / 2>(from + Bytes / 2 * words_per_vector),
            load_vectors<Bytes / 2>(from)};
  }
}

template <int Bytes>
GRUNDY_KERNEL void store_vectors(const Planes<Bytes>& a, std::uint64_t* to, bool stream) {
  if constexpr (Bytes == 1) {
    store(affine(a.bytes, from_aes_matrix), to, stream);
  } else {
    store_vectors(a.low, to, stream);
    store_vectors(a.high, to + Bytes / 2 * words_per_vector, stream);
  }
}

// Four rotations bring the byte's number within its nimber to the top; three more undo them.
GRUNDY_KERNEL Planes<8> load_block(const std::uint64_t* from) {
  return interleave(interleave(interleave(interleave(load_vectors<8>(from)))));
}

GRUNDY_KERNEL void store_block(const Planes<8>& a, std::uint64_t* to, bool stream) {
  const Planes<8> vectors = interleave(interleave(interleave(a)));
  if (stream) {
    store_vectors(vectors, to, true);
  } else {
    store_vectors(vectors, to, false);
  }
}

// `exponent` is not 0.
GRUNDY_KERNEL Planes<8> power(const Planes<8>& a, std::uint64_t exponent) {
  Planes<8> result = a;
  for (int bit = 62 - std::countl_zero(exponent); bit >= 0; --bit) {
    result = square(result);
    if ((exponent >> bit & 1) != 0) result = product(result, a);
  }
  return result;
}

template <Operation operation>
std::size_t run_blocks(const Job job) {
  std::size_t i = 0;
  for (; i + block_size <= job.size; i += block_size) {
    Planes<8> a = load_block(job.a + i);
    bool zero = false;
    if constexpr (operation == Operation::product) a = product(a, load_block(job.b + i));
    if constexpr (operation == Operation::inverse) a = inverse(a, zero);
    if constexpr (operation == Operation::power) a = power(a, job.exponent);
    if constexpr (operation == Operation::root) a = root(a);
    if constexpr (operation == Operation::quotient) {
      a = product(a, inverse(load_block(job.b + i), zero));
    }
    if (zero) break;
    store_block(a, job.out + i, job.stream);
  }
  if (job.stream) _mm_sfence();
  return i;
}

inline std::size_t run(const Job& job) {
  switch (job.operation) {
    case Operation::product:
      return run_blocks<Operation::product>(job);
    case Operation::quotient:
      return run_blocks<Operation::quotient>(job);
    case Operation::inverse:
      return run_blocks<Operation::inverse>(job);
    case Operation::power:
      return job.exponent == 0 ? 0 : run_blocks<Operation::power>(job);
    case Operation::root:
      return run_blocks<Operation::root>(job);
  }
  return 0;
}
