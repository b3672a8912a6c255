// The coin-turning games on one row. A move turns some coins, of which the last goes from heads to
// tails, so a position's nim value is the sum of those of its heads. Places count from 1.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include <boost/container/small_vector.hpp>

#include <grundy/base/context.hpp>
#include <grundy/base/function_ref.hpp>
#include <grundy/base/integer.hpp>

namespace grundy {

enum class CoinRule : std::uint8_t { turtles, mock_turtles, ruler, twins, grunt, motley };

inline constexpr std::array<std::string_view, 6> coin_rule_names{
    "turtles", "mock_turtles", "ruler", "twins", "grunt", "motley"};

// The value of a place has as many bits as its number.
inline constexpr std::uint64_t max_motley_place = 65536;

struct CoinRun {
  CoinRun(std::uint64_t place) : first(place), last(place) {}
  CoinRun(std::uint64_t from, std::uint64_t to) : first(from), last(to) {}
  bool operator==(const CoinRun&) const = default;

  std::uint64_t first, last;
};

// The coins that a move turns, in increasing order.
using Turn = boost::container::small_vector<CoinRun, 4>;
using TurnVisitor = FunctionRef<void(const Turn&)>;

// Visits each turn whose last coin is at `place`.
void for_each_turn(CoinRule rule, std::uint64_t place, TurnVisitor visit);

// Visits those of them whose other coins have values that sum to `target`.
void turns_to_value(Context& context, CoinRule rule, std::uint64_t place, const Integer& target,
                    TurnVisitor visit);

// The nim value of one head.
Integer coin_value(Context& context, CoinRule rule, std::uint64_t place);

// The sum of the values of all the coins of a turn.
Integer turn_value(Context& context, CoinRule rule, const Turn& turn);

}  // namespace grundy
