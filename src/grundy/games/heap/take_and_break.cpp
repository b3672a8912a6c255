#include <algorithm>

#include <grundy/games/heap/take_and_break.hpp>
#include <grundy/games/list_text.hpp>
#include <grundy/heaps/heap_solver.hpp>
#include <grundy/heaps/subtraction_solver.hpp>
#include <grundy/solve/ruleset_part.hpp>

namespace grundy {
namespace {

struct OneHeap {
  using State = Integer;
  using Move = HeapMove;

  // Where nothing is left the game is the empty heap, which keeps its name.
  static Parts<Integer> play(const Integer& /*heap*/, const HeapMove& move) {
    if (move.parts.empty()) return {Integer(0)};
    return {move.parts.begin(), move.parts.end()};
  }

  static void split(const Integer& heap, auto&& visit) {
    if (heap != 0) visit(heap);
  }

  static std::string describe(const Integer& /*heap*/, const HeapMove& move) {
    if (move.parts.size() < 2) return format("take {}", move.taken);
    const std::string parts =
        format("{} and {}", list_text(std::span(move.parts.data(), move.parts.size() - 1)),
               move.parts.back());
    if (move.taken == 0) return "split the heap into " + parts;
    return format("take {} and split the rest into {}", move.taken, parts);
  }
};

struct CodedGame : OneHeap {
  HeapRules rules;
  std::string opening;  // of its expression, up to the heap

  static constexpr std::string_view method = "the nim sequence, and its period where one is proved";

  bool operator==(const CodedGame& other) const { return opening == other.opening; }

  void moves(const Integer& heap, auto&& visit) const { for_each_heap_move(rules, heap, visit); }

  Integer nim_value(Context& context, const Integer& heap) const {
    return heap_solver(context, rules).nim_value(heap, context.limits());
  }

  void moves_to_value(Context& context, const Integer& heap, const Integer& target,
                      auto&& visit) const {
    heap_solver(context, rules).moves_to_value(heap, target, context.limits(), visit);
  }

  std::string expression(const Integer& heap) const { return format("{}{})", opening, heap); }
};

HeapMove taking(const Integer& amount, const Integer& heap) {
  return amount == heap ? HeapMove{amount, {}} : HeapMove{amount, {heap - amount}};
}

struct Subtraction : OneHeap {
  std::vector<Integer> amounts;  // increasing

  static constexpr std::string_view method = CodedGame::method;

  bool operator==(const Subtraction& other) const { return amounts == other.amounts; }

  void moves(const Integer& heap, auto&& visit) const {
    for (const Integer& amount : amounts) {
      if (amount > heap) break;
      visit(taking(amount, heap));
    }
  }

  Integer nim_value(Context& context, const Integer& heap) const {
    return subtraction_value(context, amounts, heap);
  }

  void moves_to_value(Context& context, const Integer& heap, const Integer& target,
                      auto&& visit) const {
    moves(heap, [&](const HeapMove& move) {
      context.limits().check();
      if (nim_value(context, heap - move.taken) == target) visit(move);
    });
  }

  std::string expression(const Integer& heap) const {
    return format("subtraction([{}], {})", list_text(amounts), heap);
  }
};

struct Lasker : OneHeap {
  static constexpr std::string_view method = lasker_period.theorem;

  static void moves(const Integer& heap, auto&& visit) {
    for (Integer amount = 1; amount <= heap; ++amount) visit(taking(amount, heap));
    for (Integer a = 1; 2 * a <= heap; ++a) visit(HeapMove{0, {a, heap - a}});
  }

  // 4k + 3 and 4k + 4 change places, so the function is its own inverse.
  static Integer value(const Integer& heap) {
    if (heap % 4 == 3) return heap + 1;
    return heap > 0 && heap % 4 == 0 ? heap - 1 : heap;
  }

  static Integer nim_value(Context& /*context*/, const Integer& heap) { return value(heap); }

  // The one smaller value that no take reaches is that of the split (1, heap - 1). No split has a
  // value above heap + 2.
  static void moves_to_value(Context& context, const Integer& heap, const Integer& target,
                             auto&& visit) {
    if (value(target) < heap) visit(taking(heap - value(target), heap));
    Budget budget(context.limits(), Effort::bounded);
    for (Integer a = 1; 2 * a <= heap && target <= heap + 2; ++a) {
      budget.spend(4 * 64);
      if ((value(a) ^ value(heap - a)) == target) visit(HeapMove{0, {a, heap - a}});
    }
  }

  static std::string expression(const Integer& heap) { return format("lasker({})", heap); }
};

Position coded(HeapRules rules, std::string opening, Integer heap) {
  return make_position(CodedGame{{}, std::move(rules), std::move(opening)}, std::move(heap));
}

template <class R>
const R* ruleset_of(const Position& position) {
  if (position.parts().size() != 1) return nullptr;
  const auto* part = dynamic_cast<const RulesetPart<R>*>(position.parts()[0].get());
  return part ? part->rules().get() : nullptr;
}

}  // namespace

Position subtraction(std::vector<Integer> amounts, Integer heap) {
  if (!std::ranges::is_sorted(amounts)) std::sort(amounts.begin(), amounts.end());
  amounts.erase(std::unique(amounts.begin(), amounts.end()), amounts.end());
  return make_position(Subtraction{{}, std::move(amounts)}, std::move(heap));
}

Position octal(std::string_view code, Integer heap) {
  HeapRules rules = HeapRules::from_code(code);
  std::string opening = format("octal(\"{}\", ", rules.name());
  return coded(std::move(rules), std::move(opening), std::move(heap));
}

Position kayles(Integer heap) {
  return coded(HeapRules::from_code("0.77"), "kayles(", std::move(heap));
}

Position dawsons_kayles(Integer heap) {
  return coded(HeapRules::from_code("0.07"), "dawsons_kayles(", std::move(heap));
}

Position grundys_game(Integer heap) {
  return coded(HeapRules::grundys_game(), "grundys_game(", std::move(heap));
}

Position lasker(Integer heap) { return make_position(Lasker{}, std::move(heap)); }

std::optional<HeapRules> heap_rules_of(const Position& position) {
  if (const auto* game = ruleset_of<CodedGame>(position)) return game->rules;
  const auto* game = ruleset_of<Subtraction>(position);
  if (game == nullptr) return std::nullopt;
  std::vector<std::uint64_t> amounts;
  for (const Integer& amount : game->amounts) {
    const auto word = narrow<std::uint64_t>(amount);
    if (!word) return std::nullopt;
    amounts.push_back(*word);
  }
  return HeapRules::subtraction(std::move(amounts));
}

}  // namespace grundy
