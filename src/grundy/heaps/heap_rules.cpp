#include <algorithm>
#include <bit>
#include <cctype>

#include <grundy/base/error.hpp>
#include <grundy/base/integer.hpp>
#include <grundy/heaps/heap_rules.hpp>

namespace grundy {

HeapRules HeapRules::from_code(std::string_view code) {
  constexpr std::string_view digits = "0123456789ABCDEF";
  const std::size_t point = std::min(code.find('.'), code.size());
  const std::string_view whole = code.substr(0, point);
  if (code.empty() || code == "." || !(whole.empty() || whole == "0" || whole == "4")) {
    throw InputError("the code {} must start with 0. or 4., as in 0.77", quote(excerpt(code)));
  }
  const std::string_view fraction = code.substr(std::min(point + 1, code.size()));
  if (fraction.size() > max_code_digits) {
    throw LimitError("a code has at most {} digits after the point", max_code_digits);
  }

  HeapRules rules;
  rules.name_ = whole == "4" ? "4." : "0.";
  if (whole == "4") rules.takes_.push_back({0, 4});
  for (std::size_t i = 0; i < fraction.size(); ++i) {
    const std::size_t digit =
        digits.find(static_cast<char>(std::toupper(static_cast<unsigned char>(fraction[i]))));
    if (digit == std::string_view::npos) {
      throw InputError("digit {} of the code {} is not one of 0 to 9 and A to F", i + 1,
                       quote(excerpt(code)));
    }
    rules.name_ += digits[digit];
    if (digit != 0) rules.takes_.push_back({i + 1, static_cast<unsigned>(digit)});
  }
  rules.name_.resize(2 + std::max<std::uint64_t>(rules.largest_take(), 1), '0');
  return rules;
}

HeapRules HeapRules::subtraction(std::vector<std::uint64_t> amounts) {
  std::ranges::sort(amounts);
  amounts.erase(std::unique(amounts.begin(), amounts.end()), amounts.end());
  HeapRules rules;
  for (const std::uint64_t amount : amounts) rules.takes_.push_back({amount, 3});
  rules.name_ = "[" + join(amounts, ", ", to_string<std::uint64_t>) + "]";
  return rules;
}

HeapRules HeapRules::grundys_game() {
  HeapRules rules = from_code("4.0");
  rules.unequal_parts_ = true;
  rules.name_ = "grundys_game";
  return rules;
}

std::vector<std::uint64_t> HeapRules::amounts_leaving(int heaps) const {
  std::vector<std::uint64_t> amounts;
  for (const Removal& take : takes_) {
    if (take.leaves(heaps)) amounts.push_back(take.amount);
  }
  return amounts;
}

int HeapRules::most_parts() const {
  unsigned digits = 1;
  for (const Removal& take : takes_) digits |= take.digit;
  return static_cast<int>(std::bit_width(digits)) - 1;
}

}  // namespace grundy
