// The spaces of any game at all, reached through Part. A state is the number of a stored position.
#pragma once

#include <deque>

#include <boost/unordered/unordered_flat_map.hpp>

#include <grundy/solve/position.hpp>
#include <grundy/solve/proof/space.hpp>

namespace grundy::proof {

class PositionNumbers {
 public:
  Packed pack(const Position& position);
  const Position& operator[](const Packed& state) const { return positions_[state[0]]; }

 private:
  std::deque<Position> positions_;
  boost::unordered_flat_map<Position, std::uint64_t, boost::hash<Position>> numbers_;
};

// It has no hooks, so it goes by how many moves each player has.
class ErasedSpace final : public PartizanSpace {
 public:
  explicit ErasedSpace(Context& context);

  Packed pack(const Position& position) { return positions_.pack(position); }

  void split(const Packed& state, std::vector<Piece>& pieces) override;
  void options(const Packed& state, Player player, std::vector<Packed>& options) override;
  void leads(std::span<const Packed> options, Player player, std::span<int> leads) override;
  std::array<Appraisal, 2> appraise(const Packed& state) override;
  std::optional<Packed> opposite(const Packed& state) override;
  std::optional<Game> value(const Packed& state) override { return facts(state).value; }

 private:
  struct Facts {
    std::array<int, 2> moves = {};
    std::optional<Game> value = {};
  };

  Facts facts(const Packed& state);

  Context& context_;
  PositionNumbers positions_;
  boost::unordered_flat_map<std::uint64_t, Facts> facts_;
  int few_moves_ = 8;  // a part with no more is tried for its value; each failure lowers it
};

// The impartial form: both players may make every move.
class ErasedImpartialSpace final : public ImpartialSpace {
 public:
  explicit ErasedImpartialSpace(Context& context);

  Packed pack(const Position& position) { return positions_.pack(position); }

  void split(const Packed& state, std::vector<Piece>& pieces) override;
  void split_options(const Packed& state, std::vector<Piece>& pieces,
                     std::vector<std::uint32_t>& ends, FunctionRef<bool()> is_enough) override;

 private:
  void append_pieces(const Position& position, std::vector<Piece>& pieces);

  Context& context_;
  PositionNumbers positions_;
};

}  // namespace grundy::proof
