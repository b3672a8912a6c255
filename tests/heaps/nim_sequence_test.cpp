#include <gtest/gtest.h>

#include <grundy/base/error.hpp>
#include <grundy/heaps/heap_solver.hpp>
#include <grundy/heaps/nim_sequence.hpp>
#include <grundy/heaps/saltus_proof.hpp>

#include "support/random.hpp"

namespace grundy::testing {
namespace {

using Values = std::vector<std::uint32_t>;

Values plain_values(const HeapRules& rules, std::size_t count) {
  Values values(count);
  std::vector<std::size_t> marks(4 * count + 64, count);
  const std::uint32_t* g = values.data();
  std::size_t* seen = marks.data();
  for (std::size_t n = 0; n < count; ++n) {
    for (const Removal& take : rules.takes()) {
      if (take.amount > n) break;
      const std::size_t left = n - take.amount;
      if (take.leaves(left == 0 ? 0 : 1)) seen[g[left]] = n;
      const std::size_t twice = take.leaves(2) ? left + !rules.unequal_parts() : 0;
      for (std::size_t a = 1; 2 * a < twice; ++a) seen[g[a] ^ g[left - a]] = n;
      for (std::size_t a = 1; take.leaves(3) && 3 * a <= left; ++a) {
        for (std::size_t b = a; a + 2 * b <= left; ++b) seen[g[a] ^ g[b] ^ g[left - a - b]] = n;
      }
    }
    std::uint32_t mex = 0;
    while (seen[mex] == n) ++mex;
    values[n] = mex;
  }
  return values;
}

Values computed(const HeapRules& rules, std::size_t count, SequenceOptions options,
                unsigned threads = 1) {
  Limits limits({.threads = threads});
  NimSequence sequence(rules, options);
  sequence.extend(count / 3, limits);
  sequence.extend(count, limits);
  return sequence.values().visit([](auto values) { return Values(values.begin(), values.end()); });
}

void expect_every_path(const HeapRules& rules, std::size_t count) {
  const Values plain = plain_values(rules, count);
  for (const Isa isa : {Isa::portable, Isa::avx2, Isa::avx512}) {
    if (isa > best_isa()) break;
    for (const SequenceMethod method : {SequenceMethod::direct, SequenceMethod::sparse}) {
      ASSERT_TRUE(computed(rules, count, {isa, method}) == plain)
          << rules.name() << ' ' << name(isa) << ' ' << static_cast<int>(method);
    }
  }
}

HeapRules random_rules(Random& random, int largest_digit, int most_digits = 4) {
  return HeapRules::from_code((random.one_in(4) ? "4." : "0.") +
                              join(random.list(random.between(1, most_digits), 0, largest_digit),
                                   "", [](int digit) { return format("{:x}", digit); }));
}

TEST(NimSequence, EveryPathIsThePlainMexOnRandomCodes) {
  Random random(1);
  for (int trial = 0; trial < 40; ++trial) expect_every_path(random_rules(random, 7), 1200);
  for (int trial = 0; trial < 4; ++trial) expect_every_path(random_rules(random, 7, 80), 600);
  for (int trial = 0; trial < 20; ++trial) expect_every_path(random_rules(random, 15), 150);
}

TEST(NimSequence, EveryPathIsThePlainMexOnLongerRuns) {
  expect_every_path(HeapRules::grundys_game(), 4000);
  expect_every_path(HeapRules::from_code("0.106"), 10000);  // the heap's parity is in the mask
  expect_every_path(HeapRules::from_code("0." + std::string(20, '3') + "7"), 2500);
  expect_every_path(HeapRules::from_code("0." + std::string(300, '3') + "6"), 2500);  // 16 bits
  expect_every_path(HeapRules::from_code("0.FF"), 400);
}

TEST(NimSequence, ThreadsGiveTheSameValues) {
  for (const char* code : {"0.6", "0.106", "0.376"}) {
    const HeapRules rules = HeapRules::from_code(code);
    EXPECT_TRUE(computed(rules, 70'000, {}, 3) == computed(rules, 70'000, {})) << code;
  }
}

// As printed by the solvers of Beling and Czajka.
TEST(NimSequence, HasKnownValues) {
  EXPECT_EQ(computed(HeapRules::from_code("0.6"), 100'001, {}).back(), 38);
  EXPECT_EQ(computed(HeapRules::from_code("0.007"), 16'333, {}).back(), 355);
  EXPECT_EQ(computed(HeapRules::from_code("0.454"), 1 << 20, {}).back(), 1);
  EXPECT_EQ(computed(HeapRules::grundys_game(), 45'669, {}).back(), 230);
}

TEST(NimSequence, WidensBeforeAValueOverflows) {
  Limits limits;
  ValueArray array;
  array.reserve(3, limits);
  array.set_size(3);
  std::ranges::copy(std::array<std::uint8_t, 3>{1, 255, 7}, array.data<std::uint8_t>());
  for (const std::size_t width : {2, 4}) {
    array.widen(limits);
    EXPECT_EQ(array.width(), width);
    EXPECT_EQ((Values{array[0], array[1], array[2]}), (Values{1, 255, 7}));
  }
  NimSequence sequence(HeapRules::from_code("0." + std::string(300, '3')));
  sequence.extend(256, limits);
  EXPECT_EQ(sequence.values().width(), 1);
  sequence.extend(257, limits);
  EXPECT_EQ(sequence.values()[256], 256);
}

TEST(NimSequence, ContinuesAfterAnInterruption) {
  const HeapRules rules = HeapRules::from_code("0.16");
  NimSequence sequence(rules);
  Limits limits;
  sequence.on_step([&] {
    if (sequence.size() > 2000) throw Interrupted();
  });
  EXPECT_THROW(sequence.extend(5000, limits), Interrupted);
  sequence.on_step({});
  sequence.extend(5000, limits);
  EXPECT_EQ(sequence.values()[4999], plain_values(rules, 5000).back());
}

std::optional<Period> period_of(const HeapRules& rules, std::size_t count) {
  Limits limits;
  HeapSolver solver(rules);
  solver.seek_period(count, limits);
  return solver.period();
}

TEST(Period, IsKnown) {
  const auto text = [](const char* code) {
    const Period period = period_of(HeapRules::from_code(code), 1 << 20).value();
    return format("{} {} {}", period.preperiod, period.period, period.saltus);
  };
  EXPECT_EQ(text("0.77"), "71 12 0");
  EXPECT_EQ(text("0.07"), "53 34 0");
  EXPECT_EQ(text("0.16"), "105351 149459 0");
  EXPECT_EQ(text("4.0"), "1 2 0");
  EXPECT_EQ(text("0.0"), "0 1 0");
  EXPECT_EQ(text("0.3F"), "0 6 3");
  EXPECT_EQ(text("0.28"), "1 53 16");
  EXPECT_FALSE(period_of(HeapRules::from_code("0.77"), 167));  // 2 * (71 + 12) + 2 are needed
  EXPECT_TRUE(period_of(HeapRules::from_code("0.77"), 168));
}

// Short starts often show a saltus that does not last.
TEST(Period, ASaltusIsProvedOnlyIfItLasts) {
  Random random(3);
  Limits limits;
  int proved = 0, refuted = 0;
  for (int trial = 0; trial < 400; ++trial) {
    const HeapRules rules = random_rules(random, 15, 6);
    NimSequence sequence(rules);
    sequence.extend(random.between(16, 30), limits);
    const std::optional<Period> period = observed_saltus(rules, sequence.values());
    if (!period) continue;
    const bool is_proved = heaps::saltus_holds(rules, sequence.values(), *period, limits);
    sequence.extend(400, limits);
    bool lasts = true;
    for (std::size_t n = period->preperiod; n + period->period < 400; ++n) {
      lasts =
          lasts && sequence.values()[n + period->period] == sequence.values()[n] + period->saltus;
    }
    ASSERT_TRUE(lasts || !is_proved) << rules.name();
    proved += is_proved;
    refuted += !lasts;
  }
  EXPECT_GT(proved, 20);
  EXPECT_GT(refuted, 0);
}

TEST(Period, HoldsFarBeyondItsProofAndIsLeast) {
  Random random(2);
  int proved = 0;
  for (int trial = 0; trial < 300; ++trial) {
    const HeapRules rules = random_rules(random, trial % 3 == 0 ? 15 : 7, 3);
    const std::optional<Period> period = period_of(rules, random.between(1, 200));
    if (!period) continue;
    ++proved;
    const Values values = computed(rules, 800, {.method = SequenceMethod::direct});
    const auto holds = [&](std::size_t from, std::size_t step) {
      const std::uint32_t saltus = values[from + step] - values[from];
      for (std::size_t n = from; n + step < values.size(); ++n) {
        if (values[n + step] != values[n] + saltus) return false;
      }
      return saltus * period->period == period->saltus * step;
    };
    ASSERT_TRUE(holds(period->preperiod, period->period)) << rules.name();
    ASSERT_TRUE(period->preperiod == 0 || !holds(period->preperiod - 1, period->period))
        << rules.name();
    for (std::size_t step = 1; step < period->period; ++step)
      ASSERT_FALSE(holds(400, step)) << rules.name();
  }
  EXPECT_GT(proved, 80);
}

}  // namespace
}  // namespace grundy::testing
