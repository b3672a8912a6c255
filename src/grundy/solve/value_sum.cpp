#include <algorithm>
#include <limits>
#include <utility>
#include <vector>

#include <grundy/algebra/thermograph.hpp>
#include <grundy/solve/part.hpp>
#include <grundy/solve/value_sum.hpp>

namespace grundy {
namespace {

// Bounds the algebra's work for as long as it lives.
class StepLimit {
 public:
  StepLimit(Algebra& algebra, Effort effort) : algebra_(algebra), outer_(algebra.last_step) {
    if (effort == Effort::full) return;
    algebra.last_step = std::min(outer_, algebra.steps() + Budget::most_steps(effort));
  }
  StepLimit(const StepLimit&) = delete;
  StepLimit& operator=(const StepLimit&) = delete;
  ~StepLimit() { algebra_.last_step = outer_; }

 private:
  Algebra& algebra_;
  std::uint64_t outer_;
};

Games part_values(Context& context, const Position& position, Effort effort = Effort::full) {
  Games values;
  for (const auto& part : position.parts()) values.push_back(part->value(context, effort));
  return values;
}

// The moves in one part of a sum that win for `mover`, given the value of all the other parts.
class WinningMoves {
 public:
  WinningMoves(Context& context, Player mover, Game rest)
      : context_(context),
        algebra_(algebra_of(context)),
        mover_(mover),
        goal_(algebra_.negate(rest)) {}

  // For each canonical option the part has a move that is at least as good, so then one wins.
  bool surely_exist(Game value) {
    if (const auto heap = algebra_.as_nimber(value)) {
      return std::ranges::any_of(algebra_.critical_nimbers({&goal_, 1}), [&](const Integer& n) {
        return n < *heap && wins(algebra_.nimber(n));
      });
    }
    return std::ranges::any_of(algebra_.options(value, mover_), [&](Game g) { return wins(g); });
  }

  void visit(const Part& part, MoveVisitor visit) {
    if (part.kind() == Kind::impartial && !wins(algebra_.remote_star(goal_))) {
      return visit_by_nim_value(part, visit);
    }
    part.moves(context_, mover_, [&](const MoveRef& move) {
      context_.limits().check();
      if (wins(value(context_, move.to()))) visit(move);
    });
  }

 private:
  bool wins(Game option) { return algebra_.at_least(mover_, option, goal_); }

  // An impartial part may have too many moves to try, but only finitely many values win.
  void visit_by_nim_value(const Part& part, MoveVisitor visit) {
    const std::vector<Integer> critical = algebra_.critical_nimbers({&goal_, 1});
    for (std::size_t i = 0; i + 1 < critical.size(); ++i) {
      if (!wins(algebra_.nimber(critical[i]))) continue;
      for (Integer n = critical[i]; n < critical[i + 1]; ++n) {
        context_.limits().check();
        part.moves_to_value(context_, n, visit);
      }
    }
  }

  Context& context_;
  Algebra& algebra_;
  Player mover_;
  Game goal_;
};

}  // namespace

Game value(Context& context, const Position& position, Effort effort) {
  Algebra& algebra = algebra_of(context);
  const StepLimit limit(algebra, effort);
  try {
    return algebra.sum(part_values(context, position, effort));
  } catch (const Algebra::OutOfSteps&) {
    throw TooLarge("the value is too large to compute");
  }
}

Dyadic mean(Context& context, const Position& position) {
  Thermography thermography(algebra_of(context));
  Dyadic total;
  for (const Game g : part_values(context, position.reduced()))
    total = total + thermography(g).mean;
  return total;
}

// A sum is as hot as its hottest term, if just one term is that hot.
Dyadic temperature(Context& context, const Position& position) {
  Algebra& algebra = algebra_of(context);
  Thermography thermography(algebra);
  std::vector<std::pair<Dyadic, Game>> terms;
  const auto insert = [&](Game g) {
    Dyadic t = thermography(g).temperature;
    const auto is_cooler = [&](const auto& term) { return term.first <= t; };
    terms.emplace(std::ranges::partition_point(terms, is_cooler), std::move(t), g);
  };
  insert({});
  for (const Game g : part_values(context, position.reduced())) insert(g);
  while (terms.size() > 1 && terms.back().first == terms.end()[-2].first) {
    const Game sum = algebra.add(terms.back().second, terms.end()[-2].second);
    terms.resize(terms.size() - 2);
    insert(sum);
  }
  return terms.back().first;
}

Verdict decide_by_values(Context& context, const Position& position, const Query& query) {
  Algebra& algebra = algebra_of(context);
  const Games values = part_values(context, position);
  // Comparing two halves is far cheaper than adding them.
  const auto middle = values.begin() + values.size() / 2;
  const bool loses = algebra.at_least(opponent(query.mover), algebra.sum({values.begin(), middle}),
                                      algebra.negate(algebra.sum({middle, values.end()})));
  const auto winning_moves = [&](MoveVisitor visit) {
    if (loses) return;
    std::vector<Game> after(values.size() + 1);
    for (std::size_t i = values.size(); i-- > 1;) after[i] = algebra.add(values[i], after[i + 1]);
    for (const bool sure : {true, false}) {
      Game before;
      for (std::size_t i = 0; i < values.size(); ++i) {
        if (i > 0) before = algebra.add(before, values[i - 1]);
        WinningMoves moves(context, query.mover, algebra.add(before, after[i + 1]));
        if (moves.surely_exist(values[i]) != sure) continue;
        moves.visit(*position.parts()[i],
                    [&](const MoveRef& move) { position.lift(i, move, visit); });
      }
    }
  };
  return {win_if(!loses), "canonical forms", take_moves(context, query.moves, winning_moves)};
}

}  // namespace grundy
