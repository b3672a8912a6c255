#include <algorithm>

#include <grundy/pattern/arithmetic.hpp>
#include <grundy/pattern/linear_algebra.hpp>

namespace grundy::pattern {
namespace {

constexpr Number prime = 2'147'483'647;
constexpr Number largest_factor = 200;

Number inverse(Number x) {
  Number result = 1;
  for (Number exponent = prime - 2; exponent > 0; exponent /= 2, x = x * x % prime) {
    if (exponent % 2 == 1) result = result * x % prime;
  }
  return result;
}

void subtract(Column& row, Number factor, const Column& pivot_row) {
  if (factor == 0) return;
  for (std::size_t j = 0; j < row.size(); ++j) {
    row[j] = (row[j] + (prime - factor) * pivot_row[j]) % prime;
  }
}

}  // namespace

// Gauss-Jordan elimination, an equation at a time, so that a contradiction ends it early.
std::optional<std::vector<Number>> small_combination(const std::vector<Column>& columns,
                                                     const Column& wanted) {
  const std::size_t width = columns.size();
  std::vector<Column> pivot_rows(width);
  Column row(width + 1);
  for (std::size_t i = 0; i < wanted.size(); ++i) {
    for (std::size_t j = 0; j <= width; ++j) {
      row[j] = floor_modulo(j < width ? columns[j][i] : wanted[i], prime);
    }
    for (std::size_t j = 0; j < width; ++j) {
      if (!pivot_rows[j].empty()) subtract(row, row[j], pivot_rows[j]);
    }
    const std::size_t pivot = std::ranges::find_if(row, std::identity()) - row.begin();
    if (pivot == width) return std::nullopt;
    if (pivot > width) continue;
    const Number scale = inverse(row[pivot]);
    for (Number& entry : row) entry = entry * scale % prime;
    for (Column& other : pivot_rows) {
      if (!other.empty()) subtract(other, other[pivot], row);
    }
    pivot_rows[pivot] = row;
  }
  std::vector<Number> factors(width);
  for (std::size_t j = 0; j < width; ++j) {
    if (pivot_rows[j].empty()) continue;
    factors[j] = pivot_rows[j][width] - (pivot_rows[j][width] > prime / 2 ? prime : 0);
    if (std::abs(factors[j]) > largest_factor) return std::nullopt;
  }
  return factors;
}

}  // namespace grundy::pattern
