// The rules of a take-and-break game: take tokens from one heap, and leave the rest in parts.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace grundy {

inline constexpr std::size_t max_code_digits = 1000;

// One digit of a code.
struct Removal {
  std::uint64_t amount;
  unsigned digit;  // bit i allows exactly i non-empty heaps to be left

  bool leaves(int heaps) const { return (digit >> heaps & 1) != 0; }
  bool operator==(const Removal&) const = default;
};

class HeapRules {
 public:
  // From Guy and Smith's code, such as "0.77", ".6", "4.3" or "0.3F". Throws InputError.
  static HeapRules from_code(std::string_view code);
  // The amounts are positive.
  static HeapRules subtraction(std::vector<std::uint64_t> amounts);
  // Split a heap into two of different sizes.
  static HeapRules grundys_game();

  // By increasing amount, without digits that are 0.
  const std::vector<Removal>& takes() const { return takes_; }
  // The amounts after which exactly `heaps` heaps may be left.
  std::vector<std::uint64_t> amounts_leaving(int heaps) const;
  std::uint64_t largest_take() const { return takes_.empty() ? 0 : takes_.back().amount; }
  int most_parts() const;
  bool unequal_parts() const { return unequal_parts_; }

  // The largest size of the smaller part when `tokens` are split in two; 0 if they cannot be.
  template <class Size>
  Size last_split(const Size& tokens) const {
    return tokens < 2 ? Size(0) : Size((tokens - int{unequal_parts_}) / 2);
  }

  // The code in its shortest form, or another text that tells these rules from all others.
  const std::string& name() const { return name_; }

 private:
  std::vector<Removal> takes_;
  bool unequal_parts_ = false;
  std::string name_;
};

}  // namespace grundy
