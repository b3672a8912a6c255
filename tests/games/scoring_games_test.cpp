#include <gtest/gtest.h>

#include <grundy/games/list_text.hpp>

#include "support/conformance.hpp"
#include "support/language.hpp"
#include "support/random.hpp"

namespace grundy::testing {
namespace {

TEST(Climb, AgreesWithPlainSearch) {
  Random random(1);
  Conformance plain;
  for (int round = 0; round < 300; ++round) {
    const int scale = round % 3 == 0 ? 1000 : 1;  // wide pools are sorted another way
    const int a = random.between(1, 5 * scale);
    plain.check(format("climb({}, {}, [{}], {})", a, a + random.between(0, 8 * scale),
                       list_text(random.list(random.between(0, 25), -10 * scale, 40 * scale)),
                       random.between(-12, 3) * scale));
  }
}

TEST(Climb, AvoidsKnownPitfalls) {
  EXPECT_EQ(eval("score(climb(1, 2, [1, 2, 4]))"), "3");
  EXPECT_EQ(eval("score(climb(1, 2, [2, 4]))"), "-2");
  EXPECT_EQ(eval("options(climb(2, 3, [4, 3, 2, 1, 3]))"),
            "[climb(2, 3, [1, 2, 3, 4], 2), climb(2, 3, [1, 2, 3, 4], 3)]");
}

TEST(TakeEnds, AgreesWithPlainSearch) {
  Random random(2);
  Conformance plain;
  for (int round = 0; round < 400; ++round) {
    const int spread = round % 2 == 0 ? 2 : 50;
    plain.check(format("take_ends([{}])", list_text(random.list(round % 14, -spread, spread))));
  }
}

TEST(ScoringGames, DoNotOverflow) {
  const std::string most = "9223372036854775807";
  EXPECT_EQ(eval(format("score(take_ends([{0}, -{0}, {0}, -{0}]))", most)), "36893488147419103228");
  EXPECT_EQ(eval(format("score(climb(1, {0}, [-1, 9223372036854775806], -{0}))", most)),
            "-" + most);
}

TEST(ScoringGames, StandAlone) {
  EXPECT_NE(error_of("take_ends([1]) + nim(1)").find("cannot be part of a sum"), std::string::npos);
  EXPECT_NE(error_of("score(nim(1))").find("no score"), std::string::npos);
  EXPECT_NE(error_of("nim_value(take_ends([1]))").find("no nim value"), std::string::npos);
}

}  // namespace
}  // namespace grundy::testing
