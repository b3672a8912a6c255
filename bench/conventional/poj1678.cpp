// POJ 1678 as it is usually submitted: sort, then a memoised search over the last pick.
#include <algorithm>
#include <climits>
#include <cstdio>
#include <vector>

namespace {

int a = 0;
int b = 0;
std::vector<int> pool;
std::vector<int> memo;

int best_after(int index, int last) {
  int best = INT_MIN;
  for (int next = index + 1; next < std::ssize(pool) && pool[next] - last <= b; ++next) {
    if (pool[next] - last < a) continue;
    if (memo[next] == INT_MIN) memo[next] = pool[next] - best_after(next, pool[next]);
    best = std::max(best, memo[next]);
  }
  return best == INT_MIN ? 0 : best;
}

}  // namespace

int main() {
  int cases = 0;
  std::scanf("%d", &cases);
  for (int n = 0; cases-- > 0 && std::scanf("%d %d %d", &n, &a, &b) == 3;) {
    pool.resize(n);
    for (int& number : pool) std::scanf("%d", &number);
    std::sort(pool.begin(), pool.end());
    memo.assign(n, INT_MIN);
    std::printf("%d\n", best_after(-1, 0));
  }
}
