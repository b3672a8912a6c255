// POJ 3710 as it is usually submitted: Tarjan's bridges over linked edge lists.
#include <algorithm>
#include <cstdio>
#include <vector>

namespace {

std::vector<int> head, next, target, order, low;
int clock_now = 0;

int value(int at, int entered_by) {
  order[at] = low[at] = ++clock_now;
  int total = 0;
  for (int arc = head[at]; arc >= 0; arc = next[arc]) {
    const int to = target[arc];
    if (arc == (entered_by ^ 1)) continue;
    if (order[to] == 0) {
      const int above = value(to, arc);
      low[at] = std::min(low[at], low[to]);
      total ^= low[to] > order[at] ? above + 1 : above ^ 1;
    } else if (order[to] < order[at] || (to == at && arc % 2 == 0)) {
      low[at] = std::min(low[at], order[to]);
      total ^= 1;
    }
  }
  return total;
}

void add_arc(int from, int to) {
  next.push_back(head[from]);
  head[from] = static_cast<int>(target.size());
  target.push_back(to);
}

}  // namespace

int main() {
  for (int graphs = 0; std::scanf("%d", &graphs) == 1;) {
    int total = 0;
    for (int n = 0, m = 0; graphs-- > 0 && std::scanf("%d %d", &n, &m) == 2;) {
      head.assign(n + 1, -1);
      order.assign(n + 1, 0);
      low.assign(n + 1, 0);
      next.clear();
      target.clear();
      for (int a = 0, b = 0; m-- > 0 && std::scanf("%d %d", &a, &b) == 2;) {
        add_arc(a, b);
        add_arc(b, a);
      }
      total ^= value(1, -1);
    }
    std::puts(total != 0 ? "Sally" : "Harry");
  }
}
