// Positions of any games, and their sums.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include <grundy/algebra/player.hpp>
#include <grundy/base/context.hpp>
#include <grundy/base/function_ref.hpp>

namespace grundy {

class Part;
class Position;

enum class Kind : std::uint8_t { impartial, partizan, scoring };

// A move while it is being visited. Its words and its result are made only if asked for.
struct MoveRef {
  FunctionRef<std::string()> text;
  FunctionRef<Position()> to;
  std::int64_t points = 0;
};

using MoveVisitor = FunctionRef<void(const MoveRef&)>;

// A sum of parts, in the order written. It is immutable and cheap to copy. With no parts it is 0.
class Position {
 public:
  using PartPointer = std::shared_ptr<const Part>;

  Position() = default;
  explicit Position(PartPointer part) { parts_.push_back(std::move(part)); }

  const std::vector<PartPointer>& parts() const { return parts_; }

  // Partizan if any part is. A scoring game is always alone.
  Kind kind() const;

  // Text that the expression language reads back as this position.
  std::string expression() const;

  void moves(Context& context, Player player, MoveVisitor visit) const;

  // Passes on a move in part `index` as a move in the whole sum.
  void lift(std::size_t index, const MoveRef& move, MoveVisitor visit) const;

  // A position with the same game tree, split as far as it goes and in a fixed order, so that a
  // search meets fewer different ones. Its moves are not in the user's terms.
  Position reduced() const;

  // Throws InputError if that would add anything to a scoring game.
  Position& operator+=(const Position& other);
  friend Position operator+(Position a, const Position& b) { return std::move(a += b); }

  // Identity of positions, which is finer than equality of values.
  bool operator==(const Position& other) const;
  friend std::size_t hash_value(const Position& position);

 private:
  std::vector<PartPointer> parts_;
};

struct Move {
  std::string text;
  Position to;
};

// The first `most` moves that `generate` visits. Generation stops there.
std::vector<Move> take_moves(Context& context, std::size_t most,
                             FunctionRef<void(MoveVisitor)> generate);

// Whether `generate` visits any move. Generation stops at the first.
bool any_move(FunctionRef<void(MoveVisitor)> generate);

}  // namespace grundy
