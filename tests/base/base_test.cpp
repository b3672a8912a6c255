#include <gtest/gtest.h>

#include <grundy/base/context.hpp>
#include <grundy/base/error.hpp>
#include <grundy/base/integer.hpp>

namespace grundy {
namespace {

TEST(Integer, ReadsDecimalOfAnySize) {
  EXPECT_EQ(parse_integer("-010"), Integer(-10));
  EXPECT_EQ(parse_integer("0018446744073709551616"), Integer(1) << 64);
  EXPECT_EQ(format("{}", -(Integer(1) << 64)), "-18446744073709551616");
  for (const char* text : {"", "-", "1.5", "0x10", "1 "}) EXPECT_FALSE(parse_integer(text));
  EXPECT_THROW(parse_integer(std::string(max_integer_digits + 1, '1')), LimitError);
}

TEST(Integer, SquareRootRoundsDown) {
  for (Integer root = 1; bit_length(root) < 700; root = root * 3 + 1) {
    EXPECT_EQ(isqrt(root * root), root);
    EXPECT_EQ(isqrt(root * root - 1), root - 1);
  }
}

TEST(Limits, StopWork) {
  EXPECT_THROW(Limits({.timeout = -1}).check(), LimitError);
  EXPECT_THROW(Limits({.memory = 1 << 20}).reserve(1 << 21), LimitError);
  EXPECT_THROW(Limits({.interrupted = [] { return true; }}).check(), Interrupted);
  EXPECT_NO_THROW(Limits().reserve(1 << 21));
}

TEST(Context, DropsCachesAndKeepsState) {
  Context context;
  context.state<int>() = 1;
  context.cache<int>() = 2;
  context.drop_caches();
  EXPECT_EQ(context.state<int>(), 1);
  EXPECT_EQ(context.cache<int>(), 0);
}

}  // namespace
}  // namespace grundy
