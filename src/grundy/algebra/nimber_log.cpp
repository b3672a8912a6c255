// The discrete logarithm, by Pohlig and Hellman's method: the non-zero nimbers below 2^64 are a
// cyclic group whose order is a product of seven distinct small primes.
#include <array>
#include <cmath>
#include <vector>

#include <boost/integer/mod_inverse.hpp>
#include <boost/unordered/unordered_flat_map.hpp>

#include <grundy/algebra/nimber.hpp>
#include <grundy/algebra/nimber_array.hpp>

namespace grundy {
namespace {

using Word = std::uint64_t;

constexpr Word group_order = ~Word{0};
constexpr Word generator = (Word{1} << 32) + 6;
constexpr std::array<Word, 7> primes{3, 5, 17, 257, 641, 65537, 6700417};

// The subgroup of one prime order, with the tables for baby steps and giant steps.
class Subgroup {
 public:
  explicit Subgroup(Word order)
      : order_(order), stride_(std::min(order, static_cast<Word>(8 * std::sqrt(order)))) {
    const Word step = project(generator);
    baby_steps_.reserve(stride_);
    Word power = 1;
    for (Word i = 0; i < stride_; ++i, power = nim_mul(power, step)) baby_steps_.emplace(power, i);
    const Word back = nim_inv(power);
    giant_steps_.assign((order_ / stride_ / batch + 1) * batch, 1);
    for (std::size_t i = 1; i < giant_steps_.size(); ++i) {
      giant_steps_[i] = nim_mul(giant_steps_[i - 1], back);
    }
  }

  Word order() const { return order_; }

  // The logarithm of a non-zero nimber to the generator, modulo the order.
  Word log(Word a) const {
    const Word target = project(a);
    if (const auto found = baby_steps_.find(target); found != baby_steps_.end()) {
      return found->second;
    }
    std::array<Word, batch> targets{}, products{};
    targets.fill(target);
    for (std::size_t first = 0;; first += batch) {
      nim_mul(std::span(giant_steps_).subspan(first, batch), targets, products);
      for (std::size_t i = 0; i < batch; ++i) {
        const auto found = baby_steps_.find(products[i]);
        if (found != baby_steps_.end()) return ((first + i) * stride_ + found->second) % order_;
      }
    }
  }

 private:
  static constexpr std::size_t batch = 64;

  Word project(Word a) const { return nim_pow(a, group_order / order_); }

  Word order_;
  Word stride_;
  boost::unordered_flat_map<Word, Word> baby_steps_;
  std::vector<Word> giant_steps_;
};

// a / b modulo a prime below 2^32 that does not divide b.
Word divide_modulo(Word a, Word b, Word prime) {
  const auto inverse = boost::integer::mod_inverse(static_cast<std::int64_t>(b % prime),
                                                   static_cast<std::int64_t>(prime));
  return a % prime * static_cast<Word>(inverse) % prime;
}

}  // namespace

std::optional<Word> nim_log(Word base, Word a) {
  if (a == 1) return 0;
  if (base == 0 && a == 0) return 1;
  if (base == 0 || a == 0) return std::nullopt;
  static const std::vector<Subgroup> subgroups(primes.begin(), primes.end());

  // The Chinese remainder theorem, over the primes that divide the order of the base.
  Word least = 0, modulus = 1;
  for (const Subgroup& subgroup : subgroups) {
    const Word prime = subgroup.order(), base_log = subgroup.log(base), a_log = subgroup.log(a);
    if (base_log == 0) {
      if (a_log != 0) return std::nullopt;
      continue;
    }
    const Word residue = divide_modulo(a_log, base_log, prime);
    least += modulus * divide_modulo(residue + prime - least % prime, modulus, prime);
    modulus *= prime;
  }
  return least;
}

}  // namespace grundy
