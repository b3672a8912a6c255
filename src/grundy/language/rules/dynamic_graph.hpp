// The states of a user's game that have been met so far, as a graph for the solvers.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include <grundy/language/rules/dynamic_rules.hpp>

namespace grundy {

class DynamicGraph final : public MoveGraph {
 public:
  // Both arguments must outlive the graph.
  DynamicGraph(const DynamicRules& rules, Context& context)
      : rules_(rules), generator_(rules.generator(atoms_, context.limits())) {}

  StateNumber number(std::span<const Value> state) const;
  std::vector<Value> values(StateNumber state) const;

  std::optional<Result> expand(StateNumber state, Player player, MoveList& list) const override;
  std::size_t size() const override { return states_.size(); }
  bool seems_smaller(StateNumber a, StateNumber b) const override;

 private:
  const DynamicRules& rules_;
  mutable AtomTable atoms_;
  mutable StateTable states_;
  std::unique_ptr<MoveGenerator> generator_;
};

// "name(1, [2, 3])"
std::string state_expression(const DynamicRules& rules, std::span<const Value> state);

}  // namespace grundy
