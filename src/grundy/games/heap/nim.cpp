#include <grundy/games/heap/heaps.hpp>
#include <grundy/games/heap/nim.hpp>
#include <grundy/games/list_text.hpp>
#include <grundy/solve/ruleset_part.hpp>

namespace grundy {
namespace {

struct Nim {
  using State = Heaps;
  using Move = Take;

  static constexpr std::string_view method = "XOR of the heaps (Bouton's theorem)";

  static void moves(const Heaps& heaps, auto&& visit) { for_each_take(heaps, visit); }

  static Heaps play(Heaps heaps, const Take& take) {
    heaps[take.heap] -= take.stones;
    return heaps;
  }

  static void split(const Heaps& heaps, auto&& visit) {
    for (const Integer& heap : heaps) {
      if (heap != 0) visit(Heaps{heap});
    }
  }

  static Integer nim_value(Context& /*context*/, const Heaps& heaps) {
    Integer total = 0;
    for (const Integer& heap : heaps) total ^= heap;
    return total;
  }

  static void moves_to_value(Context& context, const Heaps& heaps, const Integer& target,
                             auto&& visit) {
    const Integer change = nim_value(context, heaps) ^ target;
    for (std::size_t i = 0; i < heaps.size(); ++i) {
      const Integer left = heaps[i] ^ change;
      if (left < heaps[i]) visit(Take{i, heaps[i] - left});
    }
  }

  static std::size_t big_nim_heaps(const Heaps& heaps) {
    return std::ranges::count_if(heaps, [](const Integer& heap) { return heap > 1; });
  }

  static std::string expression(const Heaps& heaps) { return "nim(" + list_text(heaps) + ")"; }

  static std::string describe(const Heaps& /*heaps*/, const Take& take) {
    return format("take {} from heap {}", take.stones, take.heap + 1);
  }
};

}  // namespace

Position nim(std::vector<Integer> heaps) { return make_position(Nim{}, std::move(heaps)); }

}  // namespace grundy
