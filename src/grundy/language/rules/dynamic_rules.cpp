#include <algorithm>
#include <utility>

#include <grundy/language/rules/dynamic_graph.hpp>
#include <grundy/solve/part.hpp>
#include <grundy/solve/search/graph_minimax.hpp>
#include <grundy/solve/search/graph_nim_solver.hpp>
#include <grundy/solve/search/graph_score_solver.hpp>
#include <grundy/solve/search/graph_value_solver.hpp>
#include <grundy/solve/solver_cache.hpp>

namespace grundy {
namespace {

using Rules = std::shared_ptr<const DynamicRules>;

// All that a context has worked out about one game.
struct Workshop {
  Workshop(const DynamicRules& rules, Context& context)
      : graph(rules, context),
        nim_values(graph, context),
        values(graph, context),
        scores(graph, context) {}

  DynamicGraph graph;
  GraphNimSolver nim_values;
  GraphValueSolver values;
  GraphScoreSolver scores;
};

// Solving each state once is best while the states are few, or where games are long and share them.
bool is_for_minimax(Context& context, Workshop& shop, StateNumber state) {
  try {
    shop.scores.score(state, Effort::cheap);
    return false;
  } catch (const TooLarge&) {
    if (!seems_shallow(shop.graph, state)) return false;
  }
  try {
    const Allowance second(context.limits(), 1);
    shop.scores.score(state);
    return false;
  } catch (const LimitError&) {
    context.limits().check();
    return true;
  }
}

void pass_on(const Rules& rules, const DynamicGraph& graph, std::span<const StateNumber> parts,
             std::int64_t points, MoveVisitor visit) {
  const auto to = [&] {
    Position sum;
    for (const StateNumber part : parts) sum += dynamic_position(rules, graph.values(part));
    return sum;
  };
  const auto text = [&] {
    if (rules->kind() == Kind::scoring) return format("score {}", points);
    return std::string(parts.empty() ? "leave nothing" : "move to " + to().expression());
  };
  visit({text, to, points});
}

class DynamicPart final : public Part {
 public:
  DynamicPart(Rules rules, std::vector<Value> state)
      : rules_(std::move(rules)), state_(std::move(state)) {}

  Kind kind() const override { return rules_->kind(); }
  std::string expression() const override { return state_expression(*rules_, state_); }
  std::size_t hash() const override { return std::hash<std::string>()(expression()); }

  bool equals(const Part& other) const override {
    const auto* same = dynamic_cast<const DynamicPart*>(&other);
    return same && rules_ == same->rules_ && expression() == same->expression();
  }

  void moves(Context& context, Player player, MoveVisitor visit) const override {
    moves_where(
        context, player, [](std::span<const StateNumber> /*parts*/) { return true; }, visit);
  }

  std::optional<Result> ending(Context& context, Player player) const override {
    const auto [shop, state] = locate(context);
    MoveList list;
    return shop->graph.expand(state, player, list);
  }

  Course course(Context& context) const override { return course(context, Effort::full); }

  std::optional<GraphState> graph_state(Context& context) const override {
    const auto [shop, state] = locate(context);
    return GraphState{{shop, &shop->graph}, state};
  }

  std::vector<ExtendedValue> extended_values(Context& context) const override {
    const auto [shop, state] = locate(context);
    return {shop->nim_values.value(state)};
  }

  NimValue nim_value(Context& context, Effort effort) const override {
    if (kind() != Kind::impartial) return Part::nim_value(context, effort);
    const auto [shop, state] = locate(context);
    const Course course = shop->nim_values.course(state, effort);
    if (course != Course::ends_early) {
      ExtendedValue value = shop->nim_values.value(state, effort);
      if (value.type == ExtendedValue::Type::finite)
        return {std::move(value.value), "memoised search of nim values"};
    }
    fail_for_lack_of("nim value", course);
  }

  void moves_to_value(Context& context, const Integer& target, MoveVisitor visit) const override {
    const std::shared_ptr<Workshop> shop = locate(context).first;
    const auto reaches_target = [&](std::span<const StateNumber> parts) {
      Integer sum = 0;
      for (const StateNumber part : parts) sum ^= shop->nim_values.value(part).value;
      return sum == target;
    };
    moves_where(context, Player::left, reaches_target, visit);
  }

  Game value(Context& context, Effort effort) const override {
    if (kind() != Kind::partizan) return Part::value(context, effort);
    if (const Course found = course(context, effort); found != Course::short_game)
      fail_for_lack_of("value", found);
    const auto [shop, state] = locate(context);
    return shop->values.value(state, effort);
  }

  BestPlay best_play(Context& context) const override {
    if (kind() != Kind::scoring) return Part::best_play(context);
    const auto located = locate(context);
    if (is_for_minimax(context, *located.first, located.second)) {
      auto line = minimax_line(context, located.first->graph, located.second);
      auto replay = [rules = rules_, shop = located.first,
                     steps = std::move(line.moves)](MoveVisitor visit) {
        for (const auto& step : steps)
          pass_on(rules, shop->graph, {&step.to, 1}, step.points, visit);
      };
      return {Integer(line.score), "alpha-beta search", std::move(replay)};
    }
    const std::optional<Score> score = located.first->scores.score(located.second);
    if (!score)
      throw InputError("play from {} can go on for ever, so it has no score",
                       excerpt(expression()));
    auto replay = [rules = rules_, shop = located.first,
                   start = located.second](MoveVisitor visit) {
      for (auto step = shop->scores.best_step(start); step;
           step = shop->scores.best_step(step->to)) {
        pass_on(rules, shop->graph, {&step->to, 1}, step->points, visit);
      }
    };
    return {Integer(*score), "memoised search of scores", std::move(replay)};
  }

 private:
  std::pair<std::shared_ptr<Workshop>, StateNumber> locate(Context& context) const {
    std::shared_ptr<Workshop> shop = solver_for<Workshop>(context, rules_);
    const StateNumber state = shop->graph.number(state_);
    return {std::move(shop), state};
  }

  Course course(Context& context, Effort effort) const {
    const auto [shop, state] = locate(context);
    return kind() == Kind::partizan ? shop->values.course(state, effort)
                                    : shop->nim_values.course(state, effort);
  }

  [[noreturn]] void fail_for_lack_of(std::string_view what, Course course) const {
    throw InputError(
        "{} has no {}, because {}; outcome() and `solve` still answer", excerpt(expression()), what,
        course == Course::loopy ? "play from it can cycle"
                                : "play from it can reach a rule that ends the whole game");
  }

  // A rule may give one move twice; it is visited once.
  void moves_where(Context& context, Player player,
                   FunctionRef<bool(std::span<const StateNumber>)> keep, MoveVisitor visit) const {
    const auto located = locate(context);
    MoveList list;
    located.first->graph.expand(located.second, player, list);
    TupleTable<std::int64_t> visited;
    std::size_t index = 0;
    for_each_listed_move(list.entries, [&](std::span<const StateNumber> parts) {
      const std::int64_t points = list.points.empty() ? 0 : list.points[index++];
      if (!keep(parts)) return;
      std::vector<std::int64_t> key(parts.begin(), parts.end());
      key.push_back(points);
      const std::uint32_t next = visited.size();
      if (visited.number(key) == next) pass_on(rules_, located.first->graph, parts, points, visit);
    });
  }

  Rules rules_;
  std::vector<Value> state_;
};

}  // namespace

Position dynamic_position(std::shared_ptr<const DynamicRules> rules, std::vector<Value> state) {
  return Position(std::make_shared<DynamicPart>(std::move(rules), std::move(state)));
}

void define_game(Catalogue& catalogue, const std::shared_ptr<const DynamicRules>& rules,
                 std::string usage, std::string summary, Arity arity) {
  catalogue.define(rules->name(), std::move(usage), std::move(summary), arity,
                   [rules](const Call& call) -> Value {
                     std::vector<Value> state;
                     for (std::size_t i = 0; i < call.size(); ++i) {
                       const Value& item = call[i];
                       if (!item.as<Integer>() && !item.as<std::string>() && !item.as<List>() &&
                           !item.as<bool>()) {
                         call.fail(i, "an integer, a string, a list, true or false");
                       }
                       state.push_back(item);
                     }
                     return dynamic_position(rules, std::move(state));
                   });
}

}  // namespace grundy
