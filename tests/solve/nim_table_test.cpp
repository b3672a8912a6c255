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

TEST(NimTable, AgreesWithTheMemoisedSearch) {
  Context context;
  const Plain plain;
  const Indexed indexed;
  NimValueSolver<Plain> searched(plain, context);
  NimValueSolver<Indexed> tabled(indexed, context);
  for (const int n : {5, 0, 63, 64, 65, 300, 127, 128, 256})
    EXPECT_EQ(tabled.nim_value(n), searched.nim_value(n)) << n;
}

}  // namespace
}  // namespace grundy
