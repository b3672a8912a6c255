#include <algorithm>
#include <random>

#include <grundy/pattern/arithmetic.hpp>
#include <grundy/pattern/probes.hpp>

namespace grundy::pattern {
namespace {

constexpr Number farthest = 1'000'000'000;  // a product of two still fits a rule's 64-bit integers
constexpr int points_per_doubling = 16;

}  // namespace

Probes choose_probes(const Term& term, const Table& table) {
  const auto bounds = table.bounds();
  const Point& low = bounds.first;
  const Point& high = bounds.second;
  Number reach = farthest;
  Probes probes;
  for_each_node(term, [&](const Term& node) {
    if (factorises(node->op)) reach = UnaryArithmetic::largest_factorised / 64;
    if (!node->sequence || table.dimensions > 1) return;
    for (const Wide place : terms_past(*node->sequence, farthest).value_or(std::vector<Wide>())) {
      if (place > high[0] + 1 && place < farthest)
        probes.events.push_back(static_cast<Number>(place));
    }
  });
  std::ranges::sort(probes.events);
  probes.events.erase(std::unique(probes.events.begin(), probes.events.end()), probes.events.end());
  for (const Number place : probes.events) {
    probes.points.insert(probes.points.end(), {{place - 1}, {place}, {place + 1}});
  }

  std::mt19937_64 random(1);
  Number widest = 1;
  for (int i = 0; i < table.dimensions; ++i) widest = std::max(widest, high[i] - low[i] + 1);
  for (Number stretch = 2; stretch * widest <= reach; stretch *= 2) {
    for (int count = 0; count < points_per_doubling; ++count) {
      Point point{};
      for (int i = 0; i < table.dimensions; ++i) {
        const Number size = stretch * (high[i] - low[i] + 1);
        const Number least = i == count % table.dimensions ? size / 2 : 0;
        point[i] = low[i] + least + static_cast<Number>(random() % (size - least));
      }
      probes.points.push_back(point);
    }
  }
  if (table.dimensions == 1) std::ranges::sort(probes.points);
  return probes;
}

}  // namespace grundy::pattern
