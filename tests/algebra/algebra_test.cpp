#include <thread>

#include <boost/unordered/unordered_flat_set.hpp>
#include <gtest/gtest.h>

#include <grundy/algebra/notation.hpp>
#include <grundy/algebra/operators.hpp>
#include <grundy/algebra/thermograph.hpp>
#include <grundy/base/error.hpp>

#include "support/plain_game.hpp"

namespace grundy {
namespace {

class AlgebraTest : public ::testing::Test {
 protected:
  Game any(int depth = 3) { return testing::random_game(algebra, random, depth, random.one_in(3)); }
  Game form(const Games& left, const Games& right) { return algebra.from_options(left, right); }
  std::string text(Game g) { return to_string(algebra, g); }

  void list_antichains(const Games& games, std::size_t next, Games& chosen,
                       std::vector<Games>& all) {
    all.push_back(chosen);
    for (std::size_t i = next; i < games.size(); ++i) {
      const auto is_confused = [&](Game g) {
        return algebra.compare(g, games[i]) == std::partial_ordering::unordered;
      };
      if (!std::ranges::all_of(chosen, is_confused)) continue;
      chosen.push_back(games[i]);
      list_antichains(games, i + 1, chosen, all);
      chosen.pop_back();
    }
  }

  Games next_day(const Games& games) {
    std::vector<Games> antichains;
    Games chosen;
    list_antichains(games, 0, chosen, antichains);
    boost::unordered_flat_set<Game> born;
    for (const Games& left : antichains) {
      for (const Games& right : antichains) born.insert(form(left, right));
    }
    return {born.begin(), born.end()};
  }

  Context context;
  Algebra& algebra = algebra_of(context);
  testing::PlainGames plain{algebra};
  testing::Random random{5};
};

TEST_F(AlgebraTest, FindsTheGamesBornByEachDay) {
  Games games = {Game{}};
  int day = 0;
  for (const std::size_t expected : {4, 22, 1474}) {
    const Games older = std::exchange(games, next_day(games));
    ASSERT_EQ(games.size(), expected);
    ++day;
    for (const Game g : games) {
      EXPECT_EQ(birthday(algebra, g) == day, std::ranges::count(older, g) == 0) << text(g);
    }
  }
}

TEST_F(AlgebraTest, OrderAndSumAgreeWithPlainPlay) {
  for (int i = 0; i < 600; ++i) {
    const Game g = any();
    const Game h = any(2);
    ASSERT_EQ(algebra.less_equal(g, h), plain.less_equal(plain.expand(g), plain.expand(h)));
    ASSERT_EQ(algebra.less_equal(h, g), plain.less_equal(plain.expand(h), plain.expand(g)));
    ASSERT_TRUE(
        plain.equal(plain.expand(algebra.add(g, h)), plain.add(plain.expand(g), plain.expand(h))))
        << text(g) << " + " << text(h);
  }
}

TEST_F(AlgebraTest, ObeysTheGroupLaws) {
  for (int i = 0; i < 1000; ++i) {
    const Game a = any();
    const Game b = any(2);
    const Game c = any(2);
    ASSERT_EQ(algebra.add(algebra.add(a, b), c), algebra.add(a, algebra.add(c, b)));
    ASSERT_EQ(algebra.subtract(algebra.add(a, b), b), a);
    ASSERT_EQ(algebra.negate(algebra.negate(a)), a);
    ASSERT_EQ(algebra.compare(a, b), algebra.compare(algebra.add(a, c), algebra.add(b, c)));
    ASSERT_EQ(form(algebra.options(a, Player::left), algebra.options(a, Player::right)), a);
  }
}

TEST_F(AlgebraTest, NumbersNeverOverflow) {
  for (const Dyadic& x : {Dyadic(16383), Dyadic(-16384), Dyadic(1, 16), Dyadic(-3, 17),
                          Dyadic(Integer(1) << 200), Dyadic(5, 200)}) {
    const Game shift = algebra.number(x);
    EXPECT_EQ(algebra.as_number(algebra.add(shift, shift)), x + x);
    EXPECT_EQ(form(algebra.options(shift, Player::left), algebra.options(shift, Player::right)),
              shift);
    for (int i = 0; i < 30; ++i) {
      const Game a = form({algebra.add(any(2), shift)}, {any(2)});
      const Game b = any(2);
      ASSERT_EQ(algebra.subtract(algebra.add(a, b), a), b);
    }
  }
  EXPECT_EQ(text(form({Game{}}, {algebra.number({1, 16})})), "1/131072");
  EXPECT_EQ(text(form({algebra.integer(16383)}, {})), "16384");
}

TEST_F(AlgebraTest, LargeNimbersAgreeWithPlainPlay) {
  for (int i = 0; i < 150; ++i) {
    const auto large = [&] {
      return algebra.up_star({random.between(-2, 2) / 2, random.between(30, 42)});
    };
    const Game g = form({large(), any(1)}, {form({large()}, {large(), any(1)}), large()});
    const Game h = algebra.nimber(random.between(33, 50));
    ASSERT_EQ(algebra.less_equal(g, h), plain.less_equal(plain.expand(g), plain.expand(h)));
    ASSERT_EQ(algebra.less_equal(h, g), plain.less_equal(plain.expand(h), plain.expand(g)));
    if (i % 10 != 0) continue;
    const Game small = any(2);
    ASSERT_TRUE(plain.equal(plain.expand(algebra.add(small, h)),
                            plain.add(plain.expand(small), plain.expand(h))));
  }
}

TEST_F(AlgebraTest, NeverExpandsAHugeNimber) {
  const std::string digits = "123456789012345678901234567890";
  const Game huge = algebra.nimber(*parse_integer(digits));
  EXPECT_EQ(text(huge), '*' + digits);
  EXPECT_EQ(text(algebra.add(huge, form({algebra.integer(1)}, {algebra.integer(-1)}))),
            "+-(1*" + digits + ')');
  EXPECT_EQ(form({huge}, {huge}), Game{});
  EXPECT_TRUE(algebra.less_equal(huge, up_power_sum(algebra, 2)));
  EXPECT_THROW(algebra.options(huge, Player::left), LimitError);
}

TEST_F(AlgebraTest, ThermographsAreTheStopsOfTheCooledGame) {
  for (int i = 0; i < 300; ++i) {
    const Game g = any();
    const Game h = any(2);
    const Thermograph graph = thermograph(algebra, g);
    for (const Player player : both_players) {
      for (const auto& [t, x] : graph.wall(player)) {
        ASSERT_EQ(algebra.stop(cool(algebra, g, t), player), x) << text(g);
      }
    }
    const Dyadic t(random.between(1, 12), 2);
    const Game sum = algebra.add(g, h);
    ASSERT_EQ(cool(algebra, sum, t), algebra.add(cool(algebra, g, t), cool(algebra, h, t)));
    ASSERT_EQ(thermograph(algebra, sum).mean, graph.mean + thermograph(algebra, h).mean);
  }
}

TEST_F(AlgebraTest, OperatorsAreLinearWhereTheTheorySaysSo) {
  for (int i = 0; i < 200; ++i) {
    const Game g = testing::random_game(algebra, random, 3, true);
    const Game h = testing::random_game(algebra, random, 2, true);
    ASSERT_EQ(atomic_weight(algebra, algebra.add(g, h)),
              algebra.add(atomic_weight(algebra, g), atomic_weight(algebra, h)));
    const Game a = any(1);
    const Game b = any(1);
    ASSERT_EQ(norton_product(algebra, algebra.add(a, b), up),
              algebra.add(norton_product(algebra, a, up), norton_product(algebra, b, up)));
    ASSERT_EQ(atomic_weight(algebra, norton_product(algebra, a, up)), a);
  }
}

TEST_F(AlgebraTest, ReducedFormsIgnoreExactlyTheInfinitesimals) {
  for (int i = 0; i < 500; ++i) {
    const Game g = any(4);
    const Game simplest = reduced(algebra, g);
    const Game error = algebra.subtract(g, simplest);
    for (const Player player : both_players) ASSERT_EQ(algebra.stop(error, player), 0) << text(g);
    const Game noise = testing::random_game(algebra, random, 2, true);
    ASSERT_EQ(reduced(algebra, algebra.add(g, noise)), simplest) << text(g);
  }
}

TEST_F(AlgebraTest, NamesUptimalsAndTinies) {
  const Game third = up_power(algebra, 3);
  EXPECT_EQ(algebra.add(up_power_sum(algebra, 2), third), up_power_sum(algebra, 3));
  EXPECT_EQ(text(third), "^<3>");
  EXPECT_EQ(text(algebra.subtract(star, third)), "v<3>*");
  EXPECT_EQ(text(algebra.add(star, up_power_sum(algebra, 4))), "^[4]*");
  EXPECT_EQ(text(algebra.subtract(algebra.integer(-2), tiny(algebra, algebra.integer(1)))),
            "-2Miny(1)");
  EXPECT_THROW(up_power_sum(algebra, 1'000'000), LimitError);
}

TEST_F(AlgebraTest, ThreadsAgreeOnHandles) {
  Algebra other(context.limits(), algebra.store());
  const auto sums = [](Algebra& own) {
    testing::Random seeded(9);
    Games results;
    for (int i = 0; i < 300; ++i) {
      const Game g = testing::random_game(own, seeded, 3);
      results.push_back(own.add(g, testing::random_game(own, seeded, 3)));
    }
    return results;
  };
  Games theirs;
  std::thread helper([&] { theirs = sums(other); });
  const Games ours = sums(algebra);
  helper.join();
  EXPECT_TRUE(ours == theirs);
}

TEST(GameStore, KeptValuesOutlastTheCaches) {
  Context context;
  const Game kept = up_power(algebra_of(context), 5);
  algebra_of(context).store().keep(kept);
  up_power(algebra_of(context), 50);
  context.drop_caches();
  EXPECT_EQ(up_power(algebra_of(context), 5), kept);
  EXPECT_EQ(to_string(algebra_of(context), up_power(algebra_of(context), 60)), "^<60>");
}

}  // namespace
}  // namespace grundy
