// Nim values over a move graph, and what stands in for them where it cycles or ends early.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include <boost/unordered/unordered_flat_map.hpp>

#include <grundy/base/context.hpp>
#include <grundy/solve/extended_value.hpp>
#include <grundy/solve/mex.hpp>
#include <grundy/solve/search/postorder.hpp>
#include <grundy/solve/search/retrograde.hpp>

namespace grundy {

class GraphNimSolver {
 public:
  // The graph and the context must outlive the solver.
  GraphNimSolver(const MoveGraph& graph, Context& context)
      : graph_(graph), limits_(context.limits()), order_(graph, false) {}

  Course course(StateNumber state, Effort effort = Effort::full);

  // Where a rule can end the game, a finite value is that of the game in which no move may leave
  // the opponent a win on the spot. Such a move loses in any sum, so normal play is the same.
  ExtendedValue value(StateNumber state, Effort effort = Effort::full);

 private:
  // Below `ends_early`, a plain nim value.
  using Code = std::uint32_t;
  static constexpr Code ends_early = Code{1} << 30;  // added to a value
  static constexpr Code special = Code{1} << 31;     // added to an ExtendedValue::Type

  Code code_from(const Options& options);
  Code code_with_endings(const Options& options);
  ExtendedValue loopy_value(StateNumber root, Effort effort);

  const MoveGraph& graph_;
  Limits& limits_;
  Postorder order_;
  std::vector<Code> codes_;
  MexSet seen_;

  // The last loopy region that was solved.
  boost::unordered_flat_map<StateNumber, Vertex> vertices_;
  std::vector<std::size_t> starts_;
  std::vector<Vertex> options_;
  std::optional<GeneralisedValues> generalised_;
};

}  // namespace grundy
