// One position of one ruleset, with the ruleset's type erased. Behind each virtual call the solvers
// run fully inlined for that ruleset.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <grundy/algebra/game.hpp>
#include <grundy/solve/budget.hpp>
#include <grundy/solve/extended_value.hpp>
#include <grundy/solve/position.hpp>
#include <grundy/solve/proof/placed.hpp>
#include <grundy/solve/query.hpp>
#include <grundy/solve/search/move_graph.hpp>

namespace grundy {

class Part : public std::enable_shared_from_this<Part> {
 public:
  virtual ~Part() = default;

  virtual Kind kind() const = 0;
  virtual std::string expression() const = 0;
  virtual void moves(Context& context, Player player, MoveVisitor visit) const = 0;
  virtual std::size_t hash() const = 0;
  virtual bool equals(const Part& other) const = 0;

  // Independent parts whose sum has the same game tree, each as its representative.
  virtual Position components() const { return Position(shared_from_this()); }

  // The verdict on this part played alone, if its ruleset has a way of its own to reach one.
  virtual std::optional<Verdict> decide(Context& context, const Query& query) const;

  // For an impartial part. Throws TooLarge if it takes more than `effort`.
  virtual NimValue nim_value(Context& context, Effort effort) const;

  // For an impartial part: visits each move to that nim value. By default it tries them all.
  virtual void moves_to_value(Context& context, const Integer& target, MoveVisitor visit) const;

  // The canonical form. Throws InputError if there is none, and TooLarge as nim_value() does.
  virtual Game value(Context& context, Effort effort) const;

  // If the part is some Nim heaps, how many of them have more than one stone.
  virtual std::optional<std::size_t> big_nim_heaps() const { return std::nullopt; }

  // Only a part that may cycle or end the whole game overrides the next three.
  virtual Course course(Context& /*context*/) const { return Course::short_game; }

  // The mover's result, if this part ends the whole game as it stands. It then has no moves.
  virtual std::optional<Result> ending(Context& /*context*/, Player /*mover*/) const {
    return std::nullopt;
  }

  // For an impartial part: the values of some summands that it is the sum of.
  virtual std::vector<ExtendedValue> extended_values(Context& context) const;

  // The part as a state of a graph that its options are in too, if it has one.
  virtual std::optional<GraphState> graph_state(Context& /*context*/) const { return std::nullopt; }

  // For a partizan part whose ruleset has search hooks: its state in the space of the win/loss
  // search, and in that of its impartial form.
  virtual proof::Placed<proof::PartizanSpace> place(Context& /*context*/) const { return {}; }
  virtual proof::Placed<proof::ImpartialSpace> place_impartial(Context& /*context*/) const {
    return {};
  }

  // For a scoring part.
  virtual BestPlay best_play(Context& context) const;
  virtual Integer score(Context& context) const { return best_play(context).score; }

  // A win if the score is above `mark`, a draw if it is equal, and a loss if it is below.
  virtual Result compare_score(Context& context, std::int64_t mark) const {
    return static_cast<Result>((score(context) - mark).sign());
  }
};

}  // namespace grundy
