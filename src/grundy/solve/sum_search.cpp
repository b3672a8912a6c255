#include <algorithm>
#include <array>
#include <memory>

#include <grundy/solve/best_moves.hpp>
#include <grundy/solve/questions.hpp>
#include <grundy/solve/search/part_graph.hpp>
#include <grundy/solve/search/sum_solver.hpp>
#include <grundy/solve/solver_cache.hpp>
#include <grundy/solve/sum_search.hpp>

namespace grundy {
namespace {

// A graph's solvers, for each kind of play.
class SumSolvers {
 public:
  SumSolvers(const MoveGraph& graph, Context& context) : graph_(graph), context_(context) {}

  SumSolver& get(Play play, bool is_partizan) {
    std::optional<SumSolver>& solver = solvers_[2 * (play == Play::misere) + is_partizan];
    if (!solver) solver.emplace(graph_, play, is_partizan, context_.limits());
    return *solver;
  }

 private:
  const MoveGraph& graph_;
  Context& context_;
  std::array<std::optional<SumSolver>, 4> solvers_;
};

// The graph that all the parts are states of, if there is one: it is much quicker than PartGraph.
std::shared_ptr<const MoveGraph> common_graph(Context& context, const Position& position) {
  std::shared_ptr<const MoveGraph> common;
  for (const auto& part : position.parts()) {
    std::optional<GraphState> state = part->graph_state(context);
    if (!state || (common && common != state->graph)) return nullptr;
    common = std::move(state->graph);
  }
  return common;
}

// The search of one position and of those that it leads to.
class Search {
 public:
  Search(Context& context, const Position& position, Play play) : context_(context) {
    std::shared_ptr<const MoveGraph> graph = common_graph(context, position);
    if (!graph) {
      auto& kept = context.cache<std::shared_ptr<const PartGraph>>();
      if (!kept) kept = std::make_shared<PartGraph>(context);
      graph = parts_ = kept;
    }
    solvers_ = solver_for<SumSolvers>(context, graph);
    solver_ = &solvers_->get(play, position.kind() == Kind::partizan);
  }

  Result result(const Position& position, Player mover) {
    return solver_->result(turn(position, mover));
  }
  Fate fate(const Position& position, Player mover) { return solver_->fate(turn(position, mover)); }

 private:
  Turn turn(const Position& position, Player mover) {
    std::vector<StateNumber> states;
    if (parts_) {
      parts_->add_numbers(position, states);
    } else {
      for (const auto& part : position.parts())
        states.push_back(part->graph_state(context_)->number);
    }
    return solver_->turn(std::move(states), mover);
  }

  Context& context_;
  std::shared_ptr<const PartGraph> parts_;
  std::shared_ptr<SumSolvers> solvers_;
  SumSolver* solver_;
};

}  // namespace

Verdict decide_by_search(Context& context, const Position& position, const Query& query) {
  Search search(context, position, query.play);
  const Player next = opponent(query.mover);
  // Where play can cycle, a move that keeps a win is not enough: it must bring the end nearer.
  if (query.moves > 0 && course(context, position) == Course::loopy) {
    const Fate fate = search.fate(position, query.mover);
    return verdict_from_fates(context, query, fate, "retrograde analysis", [&](const auto& visit) {
      position.moves(context, query.mover,
                     [&](const MoveRef& move) { visit(move, search.fate(move.to(), next)); });
    });
  }
  const Result result = search.result(position, query.mover);
  const auto good_moves = [&](MoveVisitor visit) {
    if (result == Result::loss) return;
    position.moves(context, query.mover, [&](const MoveRef& move) {
      if (search.result(move.to(), next) == -result) visit(move);
    });
  };
  return {result, "search of the whole sum", take_moves(context, query.moves, good_moves)};
}

std::optional<std::uint64_t> searched_distance(Context& context, const Position& position,
                                               const Query& query) {
  const Fate fate = Search(context, position, query.play).fate(position, query.mover);
  return fate.result == Result::draw ? std::nullopt : std::optional<std::uint64_t>(fate.distance);
}

}  // namespace grundy
