// Solvers kept in the context, so that questions about the same rules share their work.
#pragma once

#include <algorithm>
#include <memory>
#include <vector>

#include <grundy/base/context.hpp>
#include <grundy/solve/ruleset.hpp>

namespace grundy {

// The context's Solver(rules, context) for these rules. The least recently used are dropped.
template <class Solver, class R>
std::shared_ptr<Solver> solver_for(Context& context, const std::shared_ptr<const R>& rules) {
  struct Kept {
    Kept(const std::shared_ptr<const R>& owned, Context& context)
        : rules(owned), solver(*owned, context) {}
    std::shared_ptr<const R> rules;
    Solver solver;
  };
  constexpr std::size_t most_kept = 256;
  auto& kept = context.cache<std::vector<std::shared_ptr<Kept>>>();
  const auto found = std::find_if(kept.begin(), kept.end(),
                                  [&](const auto& one) { return same_rules(*one->rules, *rules); });
  if (found != kept.end()) {
    std::rotate(kept.begin(), found, found + 1);
  } else {
    if (kept.size() == most_kept) kept.pop_back();
    kept.insert(kept.begin(), std::make_shared<Kept>(rules, context));
  }
  return {kept.front(), &kept.front()->solver};
}

}  // namespace grundy
