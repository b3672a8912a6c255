#include <algorithm>
#include <vector>

#include <grundy/base/format.hpp>
#include <grundy/language/names.hpp>

namespace grundy {
namespace {

char lower(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

// Insertions, deletions, replacements and swaps of neighbours.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::vector<std::size_t>> cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  for (std::size_t i = 0; i <= a.size(); ++i) {
    for (std::size_t j = 0; j <= b.size(); ++j) {
      if (i == 0 || j == 0) {
        cost[i][j] = i + j;
        continue;
      }
      cost[i][j] = std::min(
          {cost[i - 1][j] + 1, cost[i][j - 1] + 1, cost[i - 1][j - 1] + (a[i - 1] != b[j - 1])});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
      }
    }
  }
  return cost[a.size()][b.size()];
}

}  // namespace

std::string lower_case(std::string_view text) {
  std::string result(text);
  std::ranges::transform(result, result.begin(), lower);
  return result;
}

bool same_name(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, {}, lower, lower);
}

bool NameOrder::operator()(std::string_view a, std::string_view b) const {
  return std::ranges::lexicographical_compare(a, b, {}, lower, lower);
}

std::size_t name_length(std::string_view text) {
  std::size_t length = 0;
  for (const char c : text) {
    const bool letter = (lower(c) >= 'a' && lower(c) <= 'z') || c == '_';
    if (!letter && !(length > 0 && c >= '0' && c <= '9')) break;
    ++length;
  }
  return length;
}

std::string suggestion(std::string_view name, std::span<const std::string_view> candidates) {
  const std::string typed = lower_case(name.substr(0, 64));
  std::size_t least = typed.size() / 2 + 1;
  std::string_view nearest;
  for (const std::string_view candidate : candidates) {
    const bool abbreviates = typed.size() >= 3 && candidate.find(typed) != std::string_view::npos;
    const std::size_t distance =
        std::min(edit_distance(typed, candidate), abbreviates ? typed.size() / 2 : least);
    if (distance < least) least = distance, nearest = candidate;
  }
  return nearest.empty() ? "" : format("; did you mean {}?", nearest);
}

}  // namespace grundy
