#include <algorithm>

#include <boost/container_hash/hash.hpp>

#include <grundy/base/error.hpp>
#include <grundy/solve/part.hpp>
#include <grundy/solve/position.hpp>

namespace grundy {
namespace {

// Move generators are plain loops with no way out, so this is thrown through them to stop one.
struct Enough {};

}  // namespace

Kind Position::kind() const {
  Kind kind = Kind::impartial;
  for (const auto& part : parts_) kind = std::max(kind, part->kind());
  return kind;
}

std::string Position::expression() const {
  if (parts_.empty()) return "0";
  if (parts_.size() == 1) return parts_[0]->expression();
  return join(parts_, " + ", [](const PartPointer& part) { return part->expression(); });
}

void Position::moves(Context& context, Player player, MoveVisitor visit) const {
  const auto has_ended = [&](const PartPointer& part) {
    return part->ending(context, player).has_value();
  };
  if (parts_.size() > 1 && std::ranges::any_of(parts_, has_ended)) return;
  for (std::size_t i = 0; i < parts_.size(); ++i) {
    parts_[i]->moves(context, player, [&](const MoveRef& move) { lift(i, move, visit); });
  }
}

void Position::lift(std::size_t index, const MoveRef& move, MoveVisitor visit) const {
  if (parts_.size() == 1) return visit(move);
  const auto text = [&] { return format("in part {}, {}", index + 1, move.text()); };
  const auto to = [&] {
    Position sum = move.to();
    sum.parts_.insert(sum.parts_.begin(), parts_.begin(), parts_.begin() + index);
    sum.parts_.insert(sum.parts_.end(), parts_.begin() + index + 1, parts_.end());
    return sum;
  };
  visit({text, to, move.points});
}

Position Position::reduced() const {
  Position sum;
  for (const auto& part : parts_) sum += part->components();
  std::ranges::sort(sum.parts_, {}, [](const PartPointer& part) { return part->hash(); });
  return sum;
}

Position& Position::operator+=(const Position& other) {
  if (!parts_.empty() && !other.parts_.empty() &&
      (parts_[0]->kind() == Kind::scoring || other.parts_[0]->kind() == Kind::scoring)) {
    throw InputError("a scoring game cannot be part of a sum");
  }
  constexpr std::size_t most_parts = 10'000'000;
  if (parts_.size() + other.parts_.size() > most_parts) {
    throw LimitError("a sum may have {} parts at most", most_parts);
  }
  if (this == &other) return *this += Position(other);
  parts_.insert(parts_.end(), other.parts_.begin(), other.parts_.end());
  return *this;
}

bool Position::operator==(const Position& other) const {
  return std::ranges::equal(parts_, other.parts_, [](const PartPointer& a, const PartPointer& b) {
    return a == b || a->equals(*b);
  });
}

std::size_t hash_value(const Position& position) {
  std::size_t hash = 0;
  for (const auto& part : position.parts_) boost::hash_combine(hash, part->hash());
  return hash;
}

std::vector<Move> take_moves(Context& context, std::size_t most,
                             FunctionRef<void(MoveVisitor)> generate) {
  std::vector<Move> moves;
  if (most == 0) return moves;
  try {
    generate([&](const MoveRef& move) {
      context.limits().check();
      moves.push_back({move.text(), move.to()});
      if (moves.size() == most) throw Enough{};
    });
  } catch (const Enough&) {
    return moves;
  }
  return moves;
}

bool any_move(FunctionRef<void(MoveVisitor)> generate) {
  try {
    generate([](const MoveRef& /*move*/) { throw Enough{}; });
  } catch (const Enough&) {
    return true;
  }
  return false;
}

}  // namespace grundy
