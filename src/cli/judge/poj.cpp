#include <vector>

#include <cli/judge/formats.hpp>
#include <grundy/games/heap/redistribute.hpp>

namespace grundy::cli {

void poj1740(Context& /*context*/, TokenReader& in, Output& out) {
  std::vector<std::int64_t> piles;
  while (!in.at_end()) {
    in.next_case();
    const std::int64_t count = in.integer("the number of piles", 0);
    if (count == 0) return;
    piles.clear();
    for (std::int64_t i = 0; i < count; ++i) piles.push_back(in.integer("a pile's size", 0));
    out << (piles_pair_up(piles) ? "0\n" : "1\n");
  }
}

}  // namespace grundy::cli
