#include <algorithm>
#include <array>
#include <utility>

#include <boost/container_hash/hash.hpp>

#include <grundy/algebra/notation.hpp>
#include <grundy/solve/part.hpp>
#include <grundy/solve/proof/space.hpp>
#include <grundy/solve/questions.hpp>
#include <grundy/solve/value_part.hpp>
#include <grundy/solve/value_sum.hpp>

namespace grundy {
namespace {

void visit_move_to(const Position& option, MoveVisitor visit) {
  visit({[&] { return "move to " + option.expression(); }, [&] { return option; }});
}

class ValuePart final : public Part {
 public:
  ValuePart(Context& context, Game value)
      : context_(context), value_(value), nimber_(algebra_of(context).as_nimber(value)) {
    algebra_of(context).store().keep(value);
  }

  Kind kind() const override { return nimber_ ? Kind::impartial : Kind::partizan; }
  std::string expression() const override { return to_string(algebra_of(context_), value_); }
  std::size_t hash() const override { return hash_value(value_); }
  Game value(Context& /*context*/, Effort /*effort*/) const override { return value_; }

  bool equals(const Part& other) const override {
    const auto* same = dynamic_cast<const ValuePart*>(&other);
    return same && value_ == same->value_;
  }

  void moves(Context& context, Player player, MoveVisitor visit) const override {
    if (nimber_) {
      for (Integer n = 0; n < *nimber_; ++n) moves_to_value(context, n, visit);
      return;
    }
    Games options = algebra_of(context).options(value_, player);
    sort_for_display(algebra_of(context), options);
    for (const Game option : options) visit_move_to(value_position(context, option), visit);
  }

  NimValue nim_value(Context& context, Effort effort) const override {
    return nimber_ ? NimValue{*nimber_, "nimber"} : Part::nim_value(context, effort);
  }

  void moves_to_value(Context& context, const Integer& target, MoveVisitor visit) const override {
    if (target >= *nimber_) return;
    visit_move_to(value_position(context, algebra_of(context).nimber(target)), visit);
  }

  std::optional<std::size_t> big_nim_heaps() const override {
    return nimber_ ? std::optional<std::size_t>(*nimber_ > 1) : std::nullopt;
  }

  Position negated() const { return value_position(context_, algebra_of(context_).negate(value_)); }

 private:
  Context& context_;
  Game value_;
  std::optional<Integer> nimber_;
};

class NegatedPart final : public Part {
 public:
  explicit NegatedPart(Position::PartPointer inner) : inner_(std::move(inner)) {}

  const Position::PartPointer& inner() const { return inner_; }

  Kind kind() const override { return Kind::partizan; }
  std::string expression() const override { return '-' + inner_->expression(); }
  std::size_t hash() const override { return ~inner_->hash(); }
  Position components() const override { return negative(inner_->components()); }
  Course course(Context& context) const override { return inner_->course(context); }

  std::optional<Result> ending(Context& context, Player mover) const override {
    return inner_->ending(context, opponent(mover));
  }

  bool equals(const Part& other) const override {
    const auto* same = dynamic_cast<const NegatedPart*>(&other);
    return same && inner_->equals(*same->inner_);
  }

  void moves(Context& context, Player player, MoveVisitor visit) const override {
    inner_->moves(context, opponent(player), [&](const MoveRef& move) {
      visit({move.text, [&] { return negative(move.to()); }});
    });
  }

  std::optional<Verdict> decide(Context& context, const Query& query) const override {
    auto verdict = inner_->decide(context, {opponent(query.mover), query.play, query.moves});
    if (!verdict) return verdict;
    for (Move& move : verdict->moves) move.to = negative(move.to);
    verdict->value.reset();
    return verdict;
  }

  proof::Placed<proof::PartizanSpace> place(Context& context) const override {
    const auto placed = inner_->place(context);
    const auto other = placed.space ? placed.space->opposite(placed.state) : std::nullopt;
    if (!other) return {};
    return {placed.space, *other};
  }

  proof::Placed<proof::ImpartialSpace> place_impartial(Context& context) const override {
    return inner_->place_impartial(context);
  }

  Game value(Context& context, Effort effort) const override {
    return algebra_of(context).negate(inner_->value(context, effort));
  }

 private:
  Position::PartPointer inner_;
};

class BracesPart final : public Part {
 public:
  BracesPart(std::vector<Position> left, std::vector<Position> right, bool is_switch)
      : options_{std::move(left), std::move(right)}, is_switch_(is_switch) {
    Kind greatest = Kind::impartial;
    for (const auto& side : options_) {
      boost::hash_combine(hash_, side);
      for (const Position& option : side) {
        greatest = std::max(greatest, option.kind());
        for (const auto& part : option.parts()) depth_ = std::max(depth_, depth_of(*part) + 1);
      }
    }
    if (greatest == Kind::scoring) throw InputError("a scoring game cannot be an option");
    if (depth_ > max_value_depth) {
      throw LimitError("braces are nested more than {} deep", max_value_depth);
    }
    kind_ = greatest == Kind::impartial && options_[0] == options_[1] ? greatest : Kind::partizan;
  }

  Kind kind() const override { return kind_; }
  std::size_t hash() const override { return hash_; }

  std::string expression() const override {
    const auto list = [](const std::vector<Position>& side) {
      return join(side, ",", [](const Position& option) { return option.expression(); });
    };
    if (is_switch_) return "+-{" + list(options_[0]) + '}';
    return '{' + list(options_[0]) + '|' + list(options_[1]) + '}';
  }

  bool equals(const Part& other) const override {
    const auto* same = dynamic_cast<const BracesPart*>(&other);
    return same && hash_ == same->hash_ && options_[0] == same->options_[0] &&
           ((is_switch_ && same->is_switch_) || options_[1] == same->options_[1]);
  }

  void moves(Context& /*context*/, Player player, MoveVisitor visit) const override {
    for (const Position& option : options_[static_cast<int>(player)]) visit_move_to(option, visit);
  }

  Course course(Context& context) const override {
    if (course_) return *course_;
    Course greatest = Course::short_game;
    for (const auto& side : options_) {
      for (const Position& option : side)
        greatest = std::max(greatest, grundy::course(context, option));
    }
    return *(course_ = greatest);
  }

  std::vector<ExtendedValue> extended_values(Context& context) const override {
    if (course(context) == Course::short_game) return Part::extended_values(context);
    return {{ExtendedValue::Type::unknown}};
  }

  Game value(Context& context, Effort effort) const override {
    if (value_) return *value_;
    std::array<Games, 2> values;
    for (int side = 0; side < 2; ++side) {
      for (const Position& option : options_[side]) {
        values[side].push_back(grundy::value(context, option, effort));
      }
    }
    const Game value = algebra_of(context).from_options(values[0], values[1]);
    algebra_of(context).store().keep(value);
    return *(value_ = value);
  }

  NimValue nim_value(Context& context, Effort effort) const override {
    if (kind_ != Kind::impartial) return Part::nim_value(context, effort);
    return {*algebra_of(context).as_nimber(value(context, effort)), "mex of the options"};
  }

 private:
  static int depth_of(const Part& part) {
    if (const auto* negated = dynamic_cast<const NegatedPart*>(&part)) {
      return depth_of(*negated->inner());
    }
    const auto* nested = dynamic_cast<const BracesPart*>(&part);
    return nested ? nested->depth_ : 0;
  }

  std::array<std::vector<Position>, 2> options_;
  bool is_switch_;
  Kind kind_;
  int depth_ = 0;
  std::size_t hash_ = 0;
  mutable std::optional<Game> value_;  // options may be shared, so each is evaluated only once
  mutable std::optional<Course> course_;
};

}  // namespace

Position value_position(Context& context, Game value) {
  return value == Game{} ? Position() : Position(std::make_shared<ValuePart>(context, value));
}

Position braces(std::vector<Position> left, std::vector<Position> right) {
  return Position(std::make_shared<BracesPart>(std::move(left), std::move(right), false));
}

Position plus_minus(std::vector<Position> options) {
  std::vector<Position> negatives(options.size());
  std::ranges::transform(options, negatives.begin(), negative);
  return Position(std::make_shared<BracesPart>(std::move(options), std::move(negatives), true));
}

Position negative(const Position& position) {
  Position sum;
  for (const auto& part : position.parts()) {
    if (part->kind() == Kind::scoring) throw InputError("a scoring game has no negative");
    if (part->kind() == Kind::impartial) {
      sum += Position(part);
    } else if (const auto* value = dynamic_cast<const ValuePart*>(part.get())) {
      sum += value->negated();
    } else if (const auto* negated = dynamic_cast<const NegatedPart*>(part.get())) {
      sum += Position(negated->inner());
    } else {
      sum += Position(std::make_shared<NegatedPart>(part));
    }
  }
  return sum;
}

}  // namespace grundy
