#include <thread>

#include <gtest/gtest.h>

#include <grundy/solve/transposition_table.hpp>

namespace grundy {
namespace {

using Key = std::array<std::uint64_t, 2>;
using Table = TranspositionTable<Key, std::uint32_t>;

constexpr std::uint32_t entries = 200'000;

// Stores i under the i-th key, and returns how many are then found. Those must all be right.
std::uint32_t fill_and_count(Table& table) {
  const auto address = [](std::uint32_t i) { return Table::address({i / 7, i % 7}); };
  for (std::uint32_t i = 0; i < entries; ++i) {
    table.update(address(i), 1, [&](std::uint32_t& data) { data = i; });
  }
  std::uint32_t found = 0;
  for (std::uint32_t i = 0; i < 2 * entries; ++i) {
    const auto data = table.find(address(i));
    EXPECT_EQ(data.value_or(i), i);
    found += data ? 1 : 0;
  }
  return found;
}

TEST(TranspositionTable, GrowsToHoldMostEntries) {
  Limits limits;
  Table table(limits);
  EXPECT_FALSE(table.find(Table::address({0, 0})));
  EXPECT_GT(fill_and_count(table), entries * 0.8);
}

TEST(TranspositionTable, ForgetsRatherThanPassTheMemoryLimit) {
  Limits limits({.memory = 1 << 20});
  Table table(limits);
  EXPECT_LT(fill_and_count(table), entries / 2);
}

TEST(TranspositionTable, StaysExactWhenShared) {
  Limits limits({.threads = 2});
  Table table(limits);
  const std::jthread other([&] { fill_and_count(table); });
  EXPECT_GT(fill_and_count(table), entries / 2);
}

}  // namespace
}  // namespace grundy
