// Any parts at all, as the states of one move graph.
#pragma once

#include <vector>

#include <boost/unordered/unordered_flat_map.hpp>

#include <grundy/solve/part.hpp>
#include <grundy/solve/search/move_graph.hpp>

namespace grundy {

class PartGraph final : public MoveGraph {
 public:
  explicit PartGraph(Context& context) : context_(context) {}

  // Appends the numbers of the position's independent parts.
  void add_numbers(const Position& position, std::vector<StateNumber>& numbers) const;

  std::optional<Result> expand(StateNumber state, Player player, MoveList& list) const override;
  std::size_t size() const override { return parts_.size(); }

 private:
  struct Identity {
    std::size_t operator()(const Part* part) const { return part->hash(); }
    bool operator()(const Part* a, const Part* b) const { return a->equals(*b); }
  };

  Context& context_;
  mutable std::vector<Position::PartPointer> parts_;
  mutable boost::unordered_flat_map<const Part*, StateNumber, Identity, Identity> numbers_;
};

}  // namespace grundy
