#include <cli/decimal.hpp>

namespace grundy::cli::decimal {

constexpr std::array<std::uint32_t, 10000> four_digits = [] {
  std::array<std::uint32_t, 10000> table{};
  for (std::uint32_t n = 0; n < 10000; ++n)
    table[n] = n / 1000 | n / 100 % 10 << 8 | n / 10 % 10 << 16 | n % 10 << 24;
  return table;
}();

}  // namespace grundy::cli::decimal
