#include <algorithm>
#include <tuple>

#include <grundy/solve/proof/sum.hpp>

namespace grundy::proof {
namespace {

Game game_of(Profile::Option value) {
  return {value.offset, value.profile ? value.profile->shape : Shape{}};
}

Bound bound_of(const PartizanSpace& space, int held) {
  if (space.traits.all_small) return -1;
  return held == no_bound ? unbounded : held * bound_of_one;
}

}  // namespace

void Sums::add(Sum& sum, PartizanSpace& space, const Packed& state) {
  pieces_.clear();
  space.split(state, pieces_);
  for (const Piece& piece : pieces_) {
    if (piece.is_small) {
      add(sum, value_of(space, piece.state));
    } else {
      add_term(sum, space, piece);
    }
  }
}

void Sums::add_term(Sum& sum, PartizanSpace& space, const Piece& piece) {
  const auto inverse = std::ranges::find_if(sum.terms, [&](const Term& term) {
    return term.size == piece.size && term.space == &space &&
           space.opposite(piece.state) == term.state;
  });
  if (inverse != sum.terms.end()) {
    sum.terms.erase(inverse);
    return;
  }
  const auto place = std::ranges::find_if(sum.terms, [&](const Term& term) {
    return std::tie(term.size, term.space->id, term.state) <
           std::tie(piece.size, space.id, piece.state);
  });
  const auto [left, right] = space.appraise(piece.state);
  sum.terms.insert(place, {&space,
                           piece.state,
                           piece.size,
                           {left.lead, right.lead},
                           {bound_of(space, left.held), bound_of(space, right.held)}});
}

void Sums::add(Sum& sum, Profile::Option value) {
  sum.offset = algebra_.add(sum.offset, value.offset);
  if (!value.profile) return;
  const Profile& added = *value.profile;
  auto place = sum.shapes.begin();
  for (auto other = place; other != sum.shapes.end(); ++other) {
    if ((*other)->complexity == added.complexity && added.shape.is_node()) {
      const Game negative = algebra_.negate({{}, added.shape});
      if (negative.shape == (*other)->shape) {
        sum.offset = algebra_.subtract(sum.offset, negative.offset);
        sum.shapes.erase(other);
        return;
      }
    }
    if (std::tie((*other)->complexity, (*other)->shape.bits) >
        std::tie(added.complexity, added.shape.bits)) {
      ++place;
    }
  }
  sum.shapes.insert(place, &added);
}

void Sums::combine_values(Sum& sum) {
  constexpr std::uint64_t most_work = 100;
  while (sum.shapes.size() >= 2) {
    const Profile& a = *sum.shapes.end()[-1];
    const Profile& b = *sum.shapes.end()[-2];
    if (std::uint64_t{a.complexity} * b.complexity > most_work) return;
    sum.shapes.resize(sum.shapes.size() - 2);
    add(sum, algebra_.add(Game{{}, a.shape}, Game{{}, b.shape}));
  }
}

Profile::Option Sums::value_of(PartizanSpace& space, const Packed& piece) {
  if (const auto found = learnt_.find({space.id, piece}); found != learnt_.end()) {
    return found->second;
  }
  const Game value = learn(space, piece);
  return learnt_[{space.id, piece}] = {value.offset, profiles_.of(value.shape)};
}

// The recursion is no deeper than the piece's size.
Game Sums::learn(PartizanSpace& space, const Packed& piece) {
  if (const auto known = space.value(piece)) return *known;
  if (const auto other = space.opposite(piece)) {
    const auto found = learnt_.find({space.id, *other});
    if (found != learnt_.end()) return algebra_.negate(game_of(found->second));
  }
  PerPlayer<Games> values;
  std::vector<Packed> options;
  std::vector<Piece> pieces;
  for (const Player player : both_players) {
    options.clear();
    space.options(piece, player, options);
    for (const Packed& option : options) {
      pieces.clear();
      space.split(option, pieces);
      Game& total = values[index(player)].emplace_back();
      for (const Piece& part : pieces) {
        total = algebra_.add(total, game_of(value_of(space, part.state)));
      }
    }
  }
  return algebra_.from_options(values[0], values[1]);
}

Bound Sums::least(const Sum& sum, Player player) const {
  Bound total = profiles_.least(sum.offset, player);
  for (const Term& term : sum.terms) total += term.least[index(player)];
  for (const Profile* shape : sum.shapes) total += shape->least[index(player)];
  return total;
}

std::optional<bool> Sums::evident_result(const Sum& sum, Player mover) {
  if (least(sum, mover) > 0) return true;
  if (least(sum, opponent(mover)) >= 0) return false;
  return sum.terms.empty() ? result_of_values(sum, mover) : std::nullopt;
}

std::optional<bool> Sums::result_of_values(const Sum& sum, Player mover) {
  if (sum.shapes.size() >= 2 && is_all_small(sum)) {
    // Atomic weights add. The mover wins unless the weight is at most 0, and loses two behind.
    Game weight;
    for (const Profile* shape : sum.shapes) weight = algebra_.add(weight, profiles_.weight(*shape));
    if (algebra_.wins(weight, mover)) return true;
    if (algebra_.at_least(opponent(mover), weight, algebra_.integer(-2 * sign(mover))))
      return false;
  }
  if (sum.shapes.size() > 2) return std::nullopt;
  const Game first = {sum.offset, sum.shapes.empty() ? Shape{} : sum.shapes[0]->shape};
  const Game second = {{}, sum.shapes.size() < 2 ? Shape{} : sum.shapes[1]->shape};
  return !algebra_.at_least(opponent(mover), first, algebra_.negate(second));
}

bool Sums::is_all_small(const Sum& sum) {
  return sum.offset == Number{} &&
         std::ranges::all_of(sum.terms,
                             [](const Term& term) { return term.space->traits.all_small; }) &&
         std::ranges::all_of(sum.shapes, &Profile::all_small);
}

int Sums::lead(const Sum& sum, Player player, bool by_weight) {
  int total = profiles_.estimate(sum.offset);
  for (const Profile* shape : sum.shapes) total += profiles_.estimate(*shape, by_weight);
  total *= sign(player);
  for (const Term& term : sum.terms) total += term.lead[index(player)];
  return total;
}

}  // namespace grundy::proof
