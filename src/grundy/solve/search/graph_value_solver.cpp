#include <algorithm>

#include <grundy/algebra/algebra.hpp>
#include <grundy/solve/search/graph_value_solver.hpp>

namespace grundy {

Course GraphValueSolver::course(StateNumber state, Effort effort) {
  Budget budget(context_.limits(), effort);
  const auto is_early = [&](StateNumber option) {
    return option != sum_mark && ends_early_[option];
  };
  const bool ends = survey_.run(state, budget, [&](StateNumber solved, const Options& options) {
    if (ends_early_.size() <= solved) ends_early_.resize(2 * graph_.size());
    ends_early_[solved] = options.ending || std::ranges::any_of(options.left, is_early) ||
                          std::ranges::any_of(options.right, is_early);
  });
  return !ends ? Course::loopy : ends_early_[state] ? Course::ends_early : Course::short_game;
}

Game GraphValueSolver::value(StateNumber state, Effort effort) {
  Algebra& algebra = algebra_of(context_);
  const auto values_of = [&](std::span<const StateNumber> entries) {
    Games games;
    for_each_listed_move(entries, [&](std::span<const StateNumber> parts) {
      Game sum = algebra.integer(0);
      for (const StateNumber part : parts) sum = algebra.add(sum, values_[part]);
      games.push_back(sum);
    });
    return games;
  };
  Budget budget(context_.limits(), effort);
  const bool ends = order_.run(state, budget, [&](StateNumber solved, const Options& options) {
    if (values_.size() <= solved) values_.resize(graph_.size() + graph_.size() / 8);
    values_[solved] = algebra.from_options(values_of(options.left), values_of(options.right));
  });
  if (!ends) throw InputError("the rules gave different moves for one state at different times");
  return values_[state];
}

}  // namespace grundy
