// POJ 3922 as it is usually submitted: build the losing heaps term by term, then take greedily.
#include <cstdio>
#include <vector>

int main() {
  int cases = 0;
  std::scanf("%d", &cases);
  std::vector<long long> losing;
  for (int number = 1; number <= cases; ++number) {
    long long n = 0;
    long long k = 0;
    std::scanf("%lld %lld", &n, &k);
    losing.assign(1, 1);
    for (std::size_t step = 0; losing.back() < n;) {
      while (losing[step] * k < losing.back()) ++step;
      losing.push_back(losing.back() + losing[step]);
    }
    if (losing.back() == n) {
      std::printf("Case %d: lose\n", number);
      continue;
    }
    std::size_t term = losing.size() - 1;
    for (; losing[term] != n; --term) {
      if (losing[term] < n) n -= losing[term];
    }
    std::printf("Case %d: %lld\n", number, n);
  }
}
