#include <algorithm>
#include <cmath>
#include <vector>

#include <boost/unordered/unordered_flat_map.hpp>

#include <grundy/pattern/evidence.hpp>

namespace grundy::pattern {
namespace {

// By Kraft's inequality, a random table has a formula this many bits shorter than itself with a
// probability of about 2^-margin.
constexpr double margin = 20;
constexpr std::size_t cells_per_symbol = 4;
constexpr std::size_t fewest_cells = 12;
constexpr std::size_t longest_lag = 24;

using Counts = boost::unordered_flat_map<Number, double>;

// The bits that it takes to write values with these counts, and `others` of one more value.
double entropy(const Counts& counts, double others = 0) {
  double total = others;
  double bits = others == 0 ? 0 : -others * std::log2(others);
  for (const auto& [value, count] : counts) {
    total += count;
    bits -= count * std::log2(count);
  }
  return total == 0 ? 0 : bits + total * std::log2(total);
}

// The cells that a plain guess gets wrong: the commonest value, or the value `lag` cells before.
std::vector<std::size_t> surprises(const Table& table, std::size_t lag, Number commonest) {
  std::vector<std::size_t> found;
  for (std::size_t i = lag; i < table.cells.size(); ++i) {
    if (table.cells[i].value != (lag == 0 ? commonest : table.cells[i - lag].value)) {
      found.push_back(i);
    }
  }
  return found;
}

}  // namespace

bool have_ended(std::span<const std::size_t> events, const Table& table, bool constant_background) {
  if (events.empty()) return true;
  const auto distance = [&](std::size_t cell) {
    return std::pow(static_cast<double>(cell + 1), 1.0 / table.dimensions) +
           (table.dimensions == 1 ? 6 : 3);
  };
  // Events often come in bursts, so look back over a fixed ratio as well as a fixed count.
  double widest_ratio = 1;
  for (std::size_t i = events.size() - 1; i > 0; --i) {
    if (i + 3 < events.size() && 3 * distance(events[i]) < distance(events.back())) break;
    widest_ratio = std::max(widest_ratio, distance(events[i]) / distance(events[i - 1]));
  }
  const double needed = (constant_background && table.dimensions == 1 ? 8 : 2) * widest_ratio;
  return table.confirmed_reach * distance(table.cells.size()) >= needed * distance(events.back());
}

bool is_convincing(const Term& term, const Table& table, double further_bits) {
  const Length formula = length(term);
  const std::size_t size = table.cells.size();
  if (size < std::max(fewest_cells, cells_per_symbol * formula.symbols)) return false;

  Counts counts;
  for (const Cell& cell : table.cells) ++counts[cell.value];
  const Number commonest = std::ranges::max_element(counts, {}, &Counts::value_type::second)->first;
  const double varied = entropy(counts) + further_bits;
  // What a plain guess explains is no evidence for the rest of a formula.
  double information = varied;
  for (std::size_t lag = 0; lag <= (table.dimensions == 1 ? longest_lag : 0); ++lag) {
    if (4 * lag > size) break;
    const std::vector<std::size_t> wrong = surprises(table, lag, commonest);
    if (have_ended(wrong, table, lag <= 1)) return lag <= 1 || varied >= formula.bits + margin / 2;
    Counts after_guess;
    for (const std::size_t i : wrong) ++after_guess[table.cells[i].value];
    if (4 * wrong.size() < size) {
      information =
          std::min(information,
                   entropy(after_guess, static_cast<double>(size - wrong.size())) + further_bits);
    }
  }
  return information >= formula.bits + margin;
}

}  // namespace grundy::pattern
