#include <gtest/gtest.h>

#include <grundy/solve/nim_value_solver.hpp>

namespace grundy {
namespace {

// Take any number, or split in two.
struct Plain {
  using State = int;
  using Move = Parts<int>;

  static void moves(int n, auto&& visit) {
    for (int k = 0; k < n; ++k) visit(Move{k});
    for (int k = 1; 2 * k <= n; ++k) visit(Move{k, n - k});
  }
  static Move play(int /*n*/, const Move& move) { return move; }
};

struct Indexed : Plain {
  static std::size_t index(int n) { return n; }
  static int state_at(std::size_t index) { return static_cast<int>(index); }
};

// The same game, with a heap of n as the state first + step * n.
struct Spread {
  using State = long;
  using Move = Parts<long>;

  void moves(long state, auto&& visit) const {
    Plain::moves(static_cast<int>((state - first) / step), [&](const Parts<int>& heaps) {
      Move move;
      for (const int heap : heaps) move.push_back(first + step * heap);
      visit(move);
    });
  }
  static Move play(long /*state*/, const Move& move) { return move; }

  long first;
  long step;
};

// Lasker's theorem.
std::uint64_t laskers_value(int n) { return n == 0 ? 0 : n % 4 == 0 ? n - 1 : n + (n % 4 == 3); }

TEST(NimValueSolver, GivesTheSameValuesHoweverStatesAreKept) {
  Context context;
  const Plain plain;
  const Indexed indexed;
  for (const Spread spread : {Spread{1, 1}, {0, 9}, {-50, 1}, {0, 1L << 40}, {5000, -16}}) {
    NimValueSolver<Plain> searched(plain, context);
    NimValueSolver<Indexed> tabled(indexed, context);
    NimValueSolver<Spread> scattered(spread, context);
    for (const int n : {5, 0, 63, 64, 65, 300, 127, 128, 256}) {
      EXPECT_EQ(searched.nim_value(n), laskers_value(n)) << n;
      EXPECT_EQ(tabled.nim_value(n), laskers_value(n)) << n;
      EXPECT_EQ(scattered.nim_value(spread.first + spread.step * n), laskers_value(n)) << n;
    }
  }
}

}  // namespace
}  // namespace grundy
