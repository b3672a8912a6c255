#include <algorithm>
#include <limits>

#include <grundy/pattern/arithmetic.hpp>
#include <grundy/pattern/sequence.hpp>

namespace grundy::pattern {
namespace {

constexpr Number largest_term = Number{1} << 40;
constexpr std::size_t most_terms = 400;
constexpr int longest_recurrence_lag = 24;

// Tries recurrences on the terms from the last backwards, and keeps the shortest that holds.
class RecurrenceFitter {
 public:
  RecurrenceFitter(std::span<const Number> terms, Number last) : terms_(terms), last_(last) {}

  Term fit() {
    const int lags = std::min(longest_recurrence_lag, static_cast<int>(terms_.size()) - 2);
    for (int p = 1; p <= lags; ++p) {
      try_one_tap(p);
      for (int q = p + 1; q <= lags; ++q) try_two_taps(p, q);
    }
    if (lags >= 4) try_four_taps();
    return best_;
  }

 private:
  using Taps = std::span<const Sequence::Tap>;

  void try_one_tap(int lag) {
    const Number earlier = terms_[terms_.size() - 1 - lag];
    if (earlier <= 0) return;
    for (Number divisor = 1; divisor <= 12; ++divisor) {
      const Number ratio = divisor * terms_.back() / earlier;
      for (Number factor = std::max(divisor + 1, ratio - 2); factor <= ratio + 2; ++factor) {
        attempt(std::array{Sequence::Tap{lag, factor}}, divisor);
      }
    }
  }

  void try_two_taps(int p, int q) {
    const Number most = q <= 4 ? 12 : 3;
    for (Number a = 1; a <= most; ++a) {
      for (Number b = -most; b <= most; ++b) {
        if (b != 0) attempt(std::array{Sequence::Tap{p, a}, Sequence::Tap{q, b}}, 1);
      }
    }
  }

  void try_four_taps() {
    constexpr int choices = 7;  // factors from -3 to 3
    for (int code = 0; code < choices * choices * choices * choices; ++code) {
      std::vector<Sequence::Tap> taps;
      for (int lag = 1, rest = code; lag <= 4; ++lag, rest /= choices) {
        if (const int factor = rest % choices - 3; factor != 0) taps.push_back({lag, factor});
      }
      if (taps.size() >= 3) attempt(taps, 1);
    }
  }

  // The last term fixes the constant, to within the divisor.
  void attempt(Taps taps, Number divisor) {
    const auto sum_before = [&](std::size_t i) {
      Number sum = 0;
      for (const auto& tap : taps) sum += tap.factor * terms_[i - tap.lag];
      return sum;
    };
    const Number least = divisor * terms_.back() - sum_before(terms_.size() - 1);
    if (std::abs(least) > 64) return;
    for (Number constant = least; constant < least + divisor; ++constant) {
      std::size_t given = terms_.size();
      while (given > static_cast<std::size_t>(taps.back().lag) &&
             (sum_before(given - 1) + constant) / divisor == terms_[given - 1]) {
        --given;
      }
      const std::size_t unknowns = taps.size() + (constant != 0) + 2 * (divisor != 1);
      const std::size_t predicted = terms_.size() - given;
      if (predicted <= unknowns || 3 * predicted < given) continue;
      keep({{terms_.begin(), terms_.begin() + given},
            {taps.begin(), taps.end()},
            constant,
            divisor});
    }
  }

  void keep(Sequence sequence) {
    const auto all = terms_past(sequence, std::numeric_limits<Number>::max());
    if (!all || (*all)[terms_.size()] <= last_) return;
    best_ = shorter(best_, make({.op = Op::count_terms,
                                 .arguments = {variable(0)},
                                 .sequence = std::make_shared<Sequence>(std::move(sequence))}));
  }

  std::span<const Number> terms_;
  Number last_;
  Term best_;
};

// Twice term i is p i^2 + q i + 2 terms[0], so the quadratic formula counts the terms.
std::optional<SequenceLaw> fit_quadratic(std::span<const Number> terms) {
  if (terms.size() < 6) return std::nullopt;
  const Number p = terms[2] - 2 * terms[1] + terms[0];
  const Number q = 2 * (terms[1] - terms[0]) - p;
  if (p <= 0 || p > 100 || std::abs(q) > 1000) return std::nullopt;
  for (Number i = 0; i < std::ssize(terms); ++i) {
    if (2 * (terms[i] - terms[0]) != p * i * i + q * i) return std::nullopt;
  }
  const Term n = variable(0);
  const Term root = unary(Op::isqrt, affine(8 * p, n, q * q - 8 * p * terms[0]));
  const Term count = binary(Op::divide, affine(1, root, 2 * p - q), 2 * p);
  const Term i = binary(Op::divide, affine(1, root, -q), 2 * p);
  const Term hits =
      binary(Op::equal, binary(Op::multiply, i, affine(p, i, q)), affine(2, n, -2 * terms[0]));
  const Term begun = binary(Op::less_equal, constant(terms[0]), n);
  return SequenceLaw{select(begun, count, constant(0)), binary(Op::both, begun, hits)};
}

}  // namespace

std::optional<SequenceLaw> fit_sequence(std::span<const Number> terms, Number last) {
  if (terms.size() < 3 || terms.front() < -largest_term || last > largest_term) return std::nullopt;
  if (std::optional<SequenceLaw> law = fit_quadratic(terms)) return law;
  if (terms.size() > most_terms) return std::nullopt;
  const Term count = RecurrenceFitter(terms, last).fit();
  if (!count) return std::nullopt;
  return SequenceLaw{
      count, make({.op = Op::is_term, .arguments = count->arguments, .sequence = count->sequence})};
}

}  // namespace grundy::pattern
