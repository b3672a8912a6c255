// Turns a ruleset into a Part, joining each question to the ruleset's hook or to a generic solver.
#pragma once

#include <memory>
#include <string>
#include <utility>

#include <grundy/solve/lazy_value_solver.hpp>
#include <grundy/solve/nim_value_solver.hpp>
#include <grundy/solve/part.hpp>
#include <grundy/solve/ruleset.hpp>
#include <grundy/solve/score_solver.hpp>
#include <grundy/solve/solver_cache.hpp>
#include <grundy/solve/tree_solver.hpp>
#include <grundy/solve/value_solver.hpp>

namespace grundy {

template <Ruleset R>
class RulesetPart;

template <Ruleset R>
Position make_position(const std::shared_ptr<const R>& rules, StateOf<R> state) {
  return Position(std::make_shared<RulesetPart<R>>(rules, std::move(state)));
}

template <Ruleset R>
Position make_position(R rules, StateOf<R> state) {
  return make_position(std::make_shared<const R>(std::move(rules)), std::move(state));
}

template <Ruleset R>
class RulesetPart final : public Part {
 public:
  using State = StateOf<R>;
  using Rules = std::shared_ptr<const R>;

  RulesetPart(Rules rules, State state) : rules_(std::move(rules)), state_(std::move(state)) {}

  const Rules& rules() const { return rules_; }
  const State& state() const { return state_; }

  Kind kind() const override {
    return ScoringRuleset<R>    ? Kind::scoring
           : PartizanRuleset<R> ? Kind::partizan
                                : Kind::impartial;
  }

  std::string expression() const override { return rules_->expression(state_); }

  void moves(Context& /*context*/, Player player, MoveVisitor visit) const override {
    for_each_move(*rules_, state_, player, erasing(visit));
  }

  std::size_t hash() const override { return boost::hash<State>()(state_); }

  bool equals(const Part& other) const override {
    const auto* same = dynamic_cast<const RulesetPart*>(&other);
    return same && state_ == same->state_ && same_rules(*rules_, *same->rules_);
  }

  Position components() const override {
    if constexpr (HasSplit<R> || HasRepresentative<R>) {
      Position sum;
      for_each_component(*rules_, state_,
                         [&](const State& part) { sum += make_position(rules_, part); });
      return sum;
    } else {
      return Part::components();
    }
  }

  std::optional<Verdict> decide(Context& context, const Query& query) const override {
    if constexpr (HasWinningMoves<R>) {
      if (query.play == Play::normal) {
        return verdict_from_winning_moves(
            context, query, std::string(R::method),
            [&](MoveVisitor visit) { rules_->winning_moves(context, state_, erasing(visit)); });
      }
    }
    return Part::decide(context, query);
  }

  NimValue nim_value(Context& context, Effort effort) const override {
    if constexpr (HasNimValue<R>) {
      std::optional<Integer> value = rules_->nim_value(context, state_);
      if (value) return {std::move(*value), std::string(R::method)};
    }
    if constexpr (ImpartialRuleset<R> && !has_total_nim_value()) {
      return {searched_nim_value(context, effort), "memoised search of nim values"};
    } else {
      return Part::nim_value(context, effort);
    }
  }

  void moves_to_value(Context& context, const Integer& target, MoveVisitor visit) const override {
    if constexpr (HasMovesToValue<R>) {
      if (has_total_nim_value() || std::optional<Integer>(rules_->nim_value(context, state_))) {
        return rules_->moves_to_value(context, state_, target, erasing(visit));
      }
    }
    Part::moves_to_value(context, target, visit);
  }

  Game value(Context& context, Effort effort) const override {
    if constexpr (has_total_value()) {
      return rules_->value(algebra_of(context), state_);
    } else if constexpr (HasExhaustiveSize<R>) {
      return solver_for<LazyValueSolver<R>>(context, rules_)->value(state_, effort);
    } else if constexpr (PartizanRuleset<R>) {
      return solver_for<ValueSolver<R>>(context, rules_)->value(state_, effort);
    } else {
      return Part::value(context, effort);
    }
  }

  std::optional<std::size_t> big_nim_heaps() const override {
    if constexpr (HasNimHeaps<R>) return rules_->big_nim_heaps(state_);
    return std::nullopt;
  }

  proof::Placed<proof::PartizanSpace> place(Context& context) const override {
    return placed<proof::PartizanSpace>(context);
  }

  proof::Placed<proof::ImpartialSpace> place_impartial(Context& context) const override {
    return placed<proof::ImpartialSpace>(context);
  }

  BestPlay best_play(Context& context) const override {
    if constexpr (HasBestLine<R>) {
      return erase(rules_->best_line(context, state_), R::method);
    } else if constexpr (HasGameTree<R>) {
      const auto solver = solver_for<TreeSolver<R>>(context, rules_);
      return erase(solver->best_line(state_), "alpha-beta search");
    } else if constexpr (ScoringRuleset<R>) {
      const auto solver = solver_for<ScoreSolver<R>>(context, rules_);
      return erase(solver->best_line(state_), "memoised search of scores");
    } else {
      return Part::best_play(context);
    }
  }

  Integer score(Context& context) const override {
    if constexpr (HasGameTree<R>) {
      return solver_for<TreeSolver<R>>(context, rules_)->score(state_);
    } else {
      return Part::score(context);
    }
  }

  Result compare_score(Context& context, std::int64_t mark) const override {
    if constexpr (HasGameTree<R>) {
      return solver_for<TreeSolver<R>>(context, rules_)->compare_score(state_, mark);
    } else {
      return Part::compare_score(context, mark);
    }
  }

 private:
  // Whether the hook answers for every state, so that no search need be compiled.
  static constexpr bool has_total_nim_value() {
    return requires(const R rules, Context& context, const State state) {
      { rules.nim_value(context, state) } -> std::convertible_to<Integer>;
    };
  }

  static constexpr bool has_total_value() {
    return requires(const R rules, Algebra& algebra, const State state) {
      { rules.value(algebra, state) } -> std::same_as<Game>;
    };
  }

  // The hook is a free function, so that the search's code can stay out of the ruleset's header.
  template <class Space>
  proof::Placed<Space> placed(Context& context) const {
    if constexpr (requires { place_in<Space>(context, *rules_, state_); }) {
      return place_in<Space>(context, *rules_, state_);
    } else {
      return {};
    }
  }

  static void pass_on(const Rules& rules, const State& state, const MoveOf<R>& move,
                      MoveVisitor visit) {
    const auto to = [&] {
      Position sum;
      for_each_successor(*rules, state, move,
                         [&](const State& next) { sum += make_position(rules, next); });
      return sum;
    };
    const auto text = [&]() -> std::string {
      if constexpr (requires { rules->describe(state, move); }) {
        return rules->describe(state, move);
      } else {
        return "move to " + to().expression();
      }
    };
    std::int64_t points = 0;
    if constexpr (ScoringRuleset<R>) points = rules->points(state, move);
    visit({text, to, points});
  }

  // A visitor of the ruleset's own moves that hands each to `visit`.
  auto erasing(MoveVisitor visit) const {
    return [this, visit](const MoveOf<R>& move) { pass_on(rules_, state_, move, visit); };
  }

  BestPlay erase(Line<MoveOf<R>> line, std::string_view method) const {
    auto replay = [rules = rules_, start = state_,
                   moves = std::move(line.moves)](MoveVisitor visit) {
      State state = start;
      for (const auto& move : moves) {
        pass_on(rules, state, move, visit);
        for_each_successor(*rules, state, move, [&](const State& next) { state = next; });
      }
    };
    return {Integer(line.score), std::string(method), std::move(replay)};
  }

  std::uint64_t searched_nim_value(Context& context, Effort effort) const {
    const auto solver = solver_for<NimValueSolver<R>>(context, rules_);
    if constexpr (HasNoFormula<R>) {
      try {
        return solver->nim_value(state_, std::min(effort, Effort::bounded));
      } catch (const TooLarge&) {
        throw TooLarge(
            "{}, and this position is too large to search; outcome() and `solve` "
            "answer for it alone",
            R::no_formula);
      }
    } else {
      return solver->nim_value(state_, effort);
    }
  }

  Rules rules_;
  State state_;
};

}  // namespace grundy
