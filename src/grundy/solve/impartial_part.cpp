#include <algorithm>
#include <numeric>
#include <utility>
#include <vector>

#include <grundy/solve/impartial_part.hpp>
#include <grundy/solve/memo.hpp>
#include <grundy/solve/mex.hpp>
#include <grundy/solve/part.hpp>
#include <grundy/solve/proof/erased_space.hpp>
#include <grundy/solve/proof/nim_search.hpp>

namespace grundy {
namespace {

constexpr std::string_view method = "Lemoine and Viennot's search of nim values";

// The mex over all the moves of both players, for what is beyond the search.
struct PlainNimValues {
  std::uint64_t of(Context& context, const Position& position, Effort effort) {
    Budget budget(context.limits(), effort);
    const auto of_sum = [](const Position& sum, const auto& value_of) {
      std::uint64_t total = 0;
      const Position parts = sum.reduced();
      for (const auto& part : parts.parts()) total ^= value_of(Position(part));
      return total;
    };
    const auto evaluate = [&](const Position& part, const auto& value_of) {
      MexSet options;
      for (const Player player : both_players) {
        part.moves(context, player,
                   [&](const MoveRef& move) { options.insert(of_sum(move.to(), value_of)); });
      }
      return options.mex();
    };
    return of_sum(position,
                  [&](const Position& part) { return memo.solve(part, budget, evaluate); });
  }

  Memo<Position, std::uint64_t> memo;
};

class ImpartialPart final : public Part {
 public:
  ImpartialPart(Position::PartPointer inner, ImpartialSpelling spelling)
      : inner_(std::move(inner)), spelling_(spelling) {}

  Kind kind() const override { return Kind::impartial; }
  std::size_t hash() const override { return inner_->hash() * 3; }
  Position components() const override { return impartial(inner_->components(), spelling_); }

  std::string expression() const override {
    return spelling_ ? spelling_(inner_->expression()) : "impartial(" + inner_->expression() + ')';
  }

  bool equals(const Part& other) const override {
    const auto* same = dynamic_cast<const ImpartialPart*>(&other);
    return same && inner_->equals(*same->inner_);
  }

  void moves(Context& context, Player /*player*/, MoveVisitor visit) const override {
    for (const Player player : both_players) {
      inner_->moves(context, player, [&](const MoveRef& move) {
        visit({move.text, [&] { return impartial(move.to(), spelling_); }});
      });
    }
  }

  NimValue nim_value(Context& context, Effort effort) const override {
    constexpr std::uint64_t steps_per_node = 64;
    const std::uint64_t most_nodes = effort == Effort::full
                                         ? proof::unlimited_nodes
                                         : Budget::most_steps(effort) / steps_per_node;
    try {
      return {proof::nim_value(context, placed(context), most_nodes), std::string(method)};
    } catch (const proof::Unsuited&) {
      return {context.cache<PlainNimValues>().of(context, Position(inner_), effort),
              "memoised search of nim values"};
    }
  }

  bool has_nim_value(Context& context, const Integer& value) const {
    try {
      if (value < 64) return proof::has_nim_value(context, placed(context), unsigned(value));
    } catch (const proof::Unsuited&) {
      return nim_value(context, Effort::full).value == value;
    }
    return nim_value(context, Effort::full).value == value;
  }

  void moves_to_value(Context& context, const Integer& target, MoveVisitor visit) const override;

  // A guess at how hard the part is to search.
  std::int64_t difficulty(Context& context) const {
    try {
      const auto [space, state] = placed(context);
      std::vector<proof::Piece> pieces;
      space->split(state, pieces);
      std::int64_t total = 0;
      for (const proof::Piece& piece : pieces) total += piece.size * piece.size;
      return total;
    } catch (const proof::Unsuited&) {
      return 0;
    }
  }

 private:
  proof::Placed<proof::ImpartialSpace> placed(Context& context) const {
    if (auto placed = inner_->place_impartial(context); placed.space) return placed;
    auto& erased = context.cache<std::shared_ptr<proof::ErasedImpartialSpace>>();
    if (!erased) erased = std::make_shared<proof::ErasedImpartialSpace>(context);
    return {erased, erased->pack(Position(inner_))};
  }

  Position::PartPointer inner_;
  ImpartialSpelling spelling_;
};

const ImpartialPart* as_form(const Position::PartPointer& part) {
  return dynamic_cast<const ImpartialPart*>(part.get());
}

std::int64_t difficulty(Context& context, const Position::PartPointer& part) {
  return as_form(part) ? as_form(part)->difficulty(context) : -1;
}

// The parts that are left when equal pairs have cancelled, the easiest first.
std::vector<Position::PartPointer> unpaired(Context& context, const Position& position) {
  std::vector<std::pair<std::int64_t, Position::PartPointer>> parts;
  boost::unordered_flat_map<Position, bool, boost::hash<Position>> is_odd;
  for (const auto& part : position.parts()) is_odd[Position(part)] ^= true;
  for (const auto& part : position.parts()) {
    if (std::exchange(is_odd[Position(part)], false)) {
      parts.emplace_back(difficulty(context, part), part);
    }
  }
  std::ranges::stable_sort(parts, {}, [](const auto& part) { return part.first; });
  std::vector<Position::PartPointer> sorted;
  sorted.reserve(parts.size());
  for (auto& part : parts) sorted.push_back(std::move(part.second));
  return sorted;
}

bool has_nim_value(Context& context, const Position& position, Integer value) {
  const auto parts = unpaired(context, position);
  for (const auto& part : parts) {
    if (part == parts.back() && as_form(part)) return as_form(part)->has_nim_value(context, value);
    value ^= part->nim_value(context, Effort::full).value;
  }
  return value == 0;
}

// The easiest options go first, as they do in the search.
void ImpartialPart::moves_to_value(Context& context, const Integer& target,
                                   MoveVisitor visit) const {
  std::vector<std::pair<std::int64_t, Move>> options;
  moves(context, Player::left, [&](const MoveRef& move) {
    context.limits().check();
    auto& [cost, option] = options.emplace_back(0, Move{move.text(), move.to()});
    for (const auto& part : option.to.parts()) cost += grundy::difficulty(context, part);
  });
  std::ranges::stable_sort(options, {}, [](const auto& option) { return option.first; });
  for (const auto& option : options) {
    const Move& move = option.second;
    if (!grundy::has_nim_value(context, move.to, target)) continue;
    visit({[&] { return move.text; }, [&] { return move.to; }});
  }
}

}  // namespace

Position impartial(const Position& position, ImpartialSpelling spelling) {
  Position sum;
  for (const auto& part : position.parts()) {
    if (part->kind() == Kind::scoring) throw InputError("a scoring game has no impartial form");
    sum += Position(
        part->kind() == Kind::impartial ? part : std::make_shared<ImpartialPart>(part, spelling));
  }
  return sum;
}

std::optional<Verdict> decide_by_couples(Context& context, const Position& position,
                                         const Query& query) {
  const auto& parts = position.parts();
  if (std::ranges::none_of(parts, as_form)) return std::nullopt;
  const bool wins = !has_nim_value(context, position, 0);
  const auto winning_moves = [&](MoveVisitor visit) {
    if (!wins) return;
    // A move in a part needs the nim value of all the others, so the hardest part goes first.
    const auto known = unpaired(context, position);
    std::vector<std::size_t> order(parts.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t i) {
      const auto place = std::ranges::find(known, parts[i]);
      return place == known.end() ? -1 : place - known.begin();
    });
    for (const std::size_t i : order) {
      Integer target = 0;
      for (const auto& other : unpaired(context, position + Position(parts[i]))) {
        target ^= other->nim_value(context, Effort::full).value;
      }
      parts[i]->moves_to_value(context, target,
                               [&](const MoveRef& move) { position.lift(i, move, visit); });
    }
  };
  return Verdict{win_if(wins), std::string(method),
                 take_moves(context, query.moves, winning_moves)};
}

}  // namespace grundy
