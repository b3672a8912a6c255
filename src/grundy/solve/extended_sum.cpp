#include <algorithm>
#include <utility>
#include <vector>

#include <grundy/solve/extended_sum.hpp>
#include <grundy/solve/part.hpp>
#include <grundy/solve/questions.hpp>
#include <grundy/solve/search/sum_graph.hpp>

namespace grundy {
namespace {

using Type = ExtendedValue::Type;

// The extended values of some parts, added up.
struct Total {
  Integer value = 0;  // of the finite ones
  int threats = 0;
  int infinites = 0;
  std::vector<std::uint32_t> exits = {};  // of an infinite one
  std::optional<Result> ending = {};
  bool is_known = true;

  void add(const ExtendedValue& part) {
    value ^= part.value;
    threats += part.type == Type::threat;
    infinites += part.type == Type::infinite;
    is_known &= part.type != Type::unknown;
    if (part.type == Type::infinite) exits = part.exits;
    if (part.type == Type::won || part.type == Type::lost) {
      ending = joint_ending(ending, win_if(part.type == Type::won));
    }
  }

  // Smith's rule: an infinite part can be left only by an exit, and two cannot be left at once.
  Result result() const {
    if (ending) return *ending;
    if (threats > 0) return Result::win;
    if (infinites == 0) return win_if(value != 0);
    const bool has_exit =
        std::ranges::any_of(exits, [&](std::uint32_t exit) { return value == exit; });
    return infinites == 1 && has_exit ? Result::win : Result::draw;
  }
};

class ExtendedSum {
 public:
  ExtendedSum(Context& context, const Position& position) : context_(context), position_(position) {
    for (const auto& part : position.parts()) {
      values_.push_back(part->extended_values(context));
      for (const ExtendedValue& summand : values_.back()) total_.add(summand);
    }
  }

  const Total& total() const { return total_; }

  // Visits the moves that keep the result, the one that makes most progress first.
  void good_moves(MoveVisitor visit) const {
    if (total_.ending || total_.result() == Result::loss) return;
    std::optional<Progress> best;
    if (total_.result() == Result::win) {
      each_good_move([&](std::size_t /*part*/, const MoveRef& /*move*/, const Progress& progress) {
        if (!best || progress < *best) best = progress;
      });
      each_good_move([&](std::size_t part, const MoveRef& move, const Progress& progress) {
        if (progress == best) position_.lift(part, move, visit);
      });
    }
    each_good_move([&](std::size_t part, const MoveRef& move, const Progress& progress) {
      if (progress != best) position_.lift(part, move, visit);
    });
  }

 private:
  // The change in the sum of the values, then in that of the delays. A winner who always takes the
  // least lowers the pair from each of his moves to the next, except when answering a move in a
  // short game; so play ends.
  using Progress = std::pair<Integer, std::int64_t>;
  using Visitor = FunctionRef<void(std::size_t, const MoveRef&, const Progress&)>;

  Total without(std::size_t left_out) const {
    Total rest;
    for (std::size_t i = 0; i < values_.size(); ++i) {
      if (i == left_out) continue;
      for (const ExtendedValue& summand : values_[i]) rest.add(summand);
    }
    return rest;
  }

  static Progress weight(const std::vector<ExtendedValue>& values) {
    Progress sum;
    for (const ExtendedValue& value : values)
      sum = {sum.first + value.value, sum.second + value.delay};
    return sum;
  }

  // Short games go last, since they may have too many moves to try.
  void each_good_move(Visitor visit) const {
    for (const bool is_short : {false, true}) {
      for (std::size_t i = 0; i < values_.size(); ++i) {
        if ((position_.parts()[i]->course(context_) == Course::short_game) != is_short) continue;
        if (is_short && total_.result() == Result::win) {
          win_in_short_game(i, visit);
        } else {
          try_each_move(i, visit);
        }
      }
    }
  }

  void win_in_short_game(std::size_t i, Visitor visit) const {
    const Total rest = without(i);
    if (rest.threats > 0 || rest.infinites > 0) return;
    const Progress progress(rest.value - weight(values_[i]).first, 0);
    position_.parts()[i]->moves_to_value(context_, rest.value,
                                         [&](const MoveRef& move) { visit(i, move, progress); });
  }

  void try_each_move(std::size_t i, Visitor visit) const {
    const Total rest = without(i);
    const Progress before = weight(values_[i]);
    position_.parts()[i]->moves(context_, Player::left, [&](const MoveRef& move) {
      context_.limits().check();
      const Position to = move.to();
      Total after = rest;
      Progress change(-before.first, -before.second);
      for (const auto& piece : to.parts()) {
        const std::vector<ExtendedValue> left = piece->extended_values(context_);
        for (const ExtendedValue& summand : left) after.add(summand);
        change = {change.first + weight(left).first, change.second + weight(left).second};
      }
      if (after.result() == -total_.result()) visit(i, move, change);
    });
  }

  Context& context_;
  const Position& position_;
  std::vector<std::vector<ExtendedValue>> values_;  // of each part's summands
  Total total_;
};

}  // namespace

std::optional<Verdict> decide_by_extended_values(Context& context, const Position& position,
                                                 const Query& query) {
  const ExtendedSum sum(context, position);
  if (!sum.total().is_known) return std::nullopt;
  return Verdict{
      sum.total().result(),
      course(context, position) == Course::loopy
          ? "generalised nim values (Smith's theory of games with cycles)"
          : "search of each part, ruling out the moves that allow an instant win",
      take_moves(context, query.moves, [&](MoveVisitor visit) { sum.good_moves(visit); })};
}

}  // namespace grundy
