// POJ 1740 as it is usually submitted: sort the piles and compare neighbours.
#include <algorithm>
#include <cstdio>
#include <vector>

int main() {
  std::vector<int> piles;
  for (int n = 0; std::scanf("%d", &n) == 1 && n != 0;) {
    piles.resize(n);
    for (int& pile : piles) std::scanf("%d", &pile);
    std::sort(piles.begin(), piles.end());
    bool wins = n % 2 == 1;
    for (int i = 0; !wins && i < n; i += 2) wins = piles[i] != piles[i + 1];
    std::puts(wins ? "1" : "0");
  }
}
