#include <grundy/solve/impartial_sum.hpp>
#include <grundy/solve/misere.hpp>
#include <grundy/solve/part.hpp>
#include <grundy/solve/sum_search.hpp>

namespace grundy {

Verdict decide_misere(Context& context, const Position& position, const Query& query) {
  std::size_t big_heaps = 0;
  for (const auto& part : position.parts()) {
    const std::optional<std::size_t> count = part->big_nim_heaps();
    if (!count) return decide_by_search(context, position, query);
    big_heaps += *count;
  }
  // With two heaps above 1, play as in Nim. With fewer, leave an odd number of single stones.
  Verdict verdict = decide_by_nim_values(context, position, query, big_heaps >= 2 ? 0 : 1);
  verdict.method = "Bouton's theorem for misère Nim";
  verdict.value.reset();
  return verdict;
}

}  // namespace grundy
