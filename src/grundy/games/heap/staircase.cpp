#include <grundy/games/heap/heaps.hpp>
#include <grundy/games/heap/staircase.hpp>
#include <grundy/games/list_text.hpp>
#include <grundy/solve/ruleset_part.hpp>

namespace grundy {
namespace {

struct Staircase {
  using State = Heaps;
  using Move = Take;

  static constexpr std::string_view method = "XOR of the odd steps";

  static void moves(const Heaps& steps, auto&& visit) { for_each_take(steps, visit); }

  static Heaps play(Heaps steps, const Take& take) {
    steps[take.heap] -= take.stones;
    if (take.heap > 0) steps[take.heap - 1] += take.stones;
    return steps;
  }

  // Each move changes exactly one odd step, and any odd step can be lowered at will: they are Nim
  // heaps that can also grow.
  static Integer nim_value(Context& /*context*/, const Heaps& steps) {
    Integer total = 0;
    for (std::size_t i = 0; i < steps.size(); i += 2) total ^= steps[i];
    return total;
  }

  static void moves_to_value(Context& context, const Heaps& steps, const Integer& target,
                             auto&& visit) {
    const Integer change = nim_value(context, steps) ^ target;
    for (std::size_t i = 0; i < steps.size(); i += 2) {
      const Integer growth = (steps[i] ^ change) - steps[i];
      if (growth < 0) visit(Take{i, -growth});
      if (growth > 0 && i + 1 < steps.size() && growth <= steps[i + 1]) visit(Take{i + 1, growth});
    }
  }

  static std::string expression(const Heaps& steps) {
    return "staircase([" + list_text(steps) + "])";
  }

  static std::string describe(const Heaps& /*steps*/, const Take& take) {
    if (take.heap == 0) return format("move {} off step 1", take.stones);
    return format("move {} from step {} to step {}", take.stones, take.heap + 1, take.heap);
  }
};

}  // namespace

Position staircase(std::vector<Integer> steps) {
  return make_position(Staircase{}, std::move(steps));
}

}  // namespace grundy
