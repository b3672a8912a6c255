// POJ 3533 as it is usually submitted: nim products split at Fermat powers, with a memo for bytes.
#include <cstdio>
#include <cstring>

namespace {

int memo[256][256];

int product(int a, int b, int bits) {
  if (a < 2 || b < 2) return a * b;
  const bool small = a < 256 && b < 256;
  if (small && memo[a][b] >= 0) return memo[a][b];
  const int half = bits / 2, x = 1 << half;
  const int low = product(a % x, b % x, half), high = product(a / x, b / x, half);
  const int sums = product(a / x ^ a % x, b / x ^ b % x, half);
  const int result = (sums ^ low) * x ^ product(high, x / 2, half) ^ low;
  if (small) memo[a][b] = result;
  return result;
}

}  // namespace

int main() {
  std::memset(memo, -1, sizeof memo);
  for (int n = 0; std::scanf("%d", &n) == 1;) {
    int sum = 0;
    for (int x = 0, y = 0, z = 0; n > 0 && std::scanf("%d %d %d", &x, &y, &z) == 3; --n) {
      sum ^= product(product(x, y, 16), z, 16);
    }
    std::puts(sum == 0 ? "Yes" : "No");
  }
}
