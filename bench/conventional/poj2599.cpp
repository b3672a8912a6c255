// POJ 2599 as it is usually submitted: a depth-first search over adjacency lists.
#include <algorithm>
#include <cstdio>
#include <vector>

namespace {

std::vector<std::vector<int>> flights;

bool wins(int at, int from) {
  return std::ranges::any_of(flights[at], [&](int to) { return to != from && !wins(to, at); });
}

}  // namespace

int main() {
  int n = 0;
  int start = 0;
  std::scanf("%d %d", &n, &start);
  flights.resize(n + 1);
  for (int a = 0, b = 0; --n > 0 && std::scanf("%d %d", &a, &b) == 2;) {
    flights[a].push_back(b);
    flights[b].push_back(a);
  }
  std::ranges::sort(flights[start]);
  for (const int to : flights[start]) {
    if (wins(to, start)) continue;
    std::printf("First player wins flying to airport %d\n", to);
    return 0;
  }
  std::puts("First player loses");
}
