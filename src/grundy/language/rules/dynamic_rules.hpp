// A game whose moves come from a callback over states that are known only at run time. Lua rule
// files are one such source of moves; another language needs only a DynamicRules of its own.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <utility>

#include <grundy/language/catalogue.hpp>
#include <grundy/language/rules/atoms.hpp>
#include <grundy/language/rules/state_table.hpp>

namespace grundy {

// Takes down the moves of one state. A state is a sequence of atoms.
class MoveRecorder {
 public:
  MoveRecorder(StateTable& states, MoveList& list) : states_(states), list_(list) {}

  // A move to that state; inside a sum, one of its parts.
  void add(std::span<const Atom> state) { list_.entries.push_back(states_.number(state)); }
  void add(Atom state) { list_.entries.push_back(states_.number(state)); }

  // In a scoring game, goes with each add().
  void add_points(std::int64_t points) { list_.points.push_back(points); }

  // Called before and after the parts of a move that leaves a sum. Not for scoring games.
  void mark_sum() { list_.entries.push_back(sum_mark); }

 private:
  StateTable& states_;
  MoveList& list_;
};

class MoveGenerator {
 public:
  virtual ~MoveGenerator() = default;

  // Records the moves of `player`, or gives the result for him with which the state ends the whole
  // game. `state` holds only until a move is recorded. The caller adds the state to an InputError.
  virtual std::optional<Result> generate(std::span<const Atom> state, Player player,
                                         MoveRecorder& moves) = 0;
};

class DynamicRules {
 public:
  DynamicRules(std::string name, Kind kind) : name_(std::move(name)), kind_(kind) {}
  virtual ~DynamicRules() = default;

  const std::string& name() const { return name_; }
  Kind kind() const { return kind_; }

  // Both arguments outlive the generator, which is used by one thread at a time. Long work must
  // poll the limits.
  virtual std::unique_ptr<MoveGenerator> generator(AtomTable& atoms, Limits& limits) const = 0;

 private:
  std::string name_;
  Kind kind_;
};

// The game in that state. What has been solved is kept in the context, not in the position.
Position dynamic_position(std::shared_ptr<const DynamicRules> rules, std::vector<Value> state);

// Adds the game to the language. Throws InputError if its name is taken.
void define_game(Catalogue& catalogue, const std::shared_ptr<const DynamicRules>& rules,
                 std::string usage, std::string summary, Arity arity);

}  // namespace grundy
