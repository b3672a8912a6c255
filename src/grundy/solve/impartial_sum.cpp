#include <algorithm>
#include <utility>
#include <vector>

#include <grundy/solve/impartial_sum.hpp>
#include <grundy/solve/part.hpp>

namespace grundy {

std::string nimber_text(const Integer& value) {
  return value == 0 ? "0" : value == 1 ? "*" : "*" + to_string(value);
}

Verdict decide_by_nim_values(Context& context, const Position& position, const Query& query,
                             int goal) {
  const auto& parts = position.parts();
  std::vector<Integer> values;
  std::vector<std::string> methods;
  if (parts.size() != 1) methods.emplace_back("Sprague-Grundy sum");
  Integer total = 0;
  for (const auto& part : parts) {
    auto [value, method] = part->nim_value(context, Effort::full);
    total ^= value;
    values.push_back(std::move(value));
    if (std::ranges::find(methods, method) == methods.end()) methods.push_back(std::move(method));
  }

  const auto winning_moves = [&](MoveVisitor visit) {
    if (total == goal) return;
    // A move to a smaller value always exists, so those parts go first.
    for (const bool smaller : {true, false}) {
      for (std::size_t i = 0; i < parts.size(); ++i) {
        const Integer target = values[i] ^ total ^ goal;
        if ((target < values[i]) != smaller) continue;
        parts[i]->moves_to_value(context, target,
                                 [&](const MoveRef& move) { position.lift(i, move, visit); });
      }
    }
  };
  return {win_if(total != goal), join(methods, "; ", std::identity()),
          take_moves(context, query.moves, winning_moves), nimber_text(total)};
}

}  // namespace grundy
