// What a game must say about itself, and what it may add. docs/cpp.md walks through an example.
//
// A ruleset is an object that holds the game's parameters. It must have:
//   State                         a position: copyable, comparable and hashable by boost::hash
//   moves(state, visit)           calls visit(move) for each legal move; a partizan game has
//                                 moves(state, player, visit)
//   points(state, move)           in a scoring game only: what the mover gains
// A move is the next state, unless the ruleset has:
//   Move, play(state, move)       the next State, or Parts<State> where a move splits the position
// To become a Position, it also needs:
//   expression(state)             the state in the expression language
//   describe(state, move)         the move in words (optional)
// The hooks below are optional. Each solver uses those that it finds.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <ranges>
#include <type_traits>
#include <utility>
#include <vector>

#include <boost/container/small_vector.hpp>
#include <boost/container_hash/hash.hpp>

#include <grundy/algebra/game.hpp>
#include <grundy/algebra/player.hpp>
#include <grundy/base/context.hpp>
#include <grundy/base/integer.hpp>

namespace grundy {

class Algebra;

// The independent states that a move leaves; there may be none.
template <class State>
using Parts = boost::container::small_vector<State, 2>;

// A move gains at most 64 bits of points, so no total that play can reach overflows this.
using Score = boost::int128_type;

namespace detail {

template <class R>
struct MoveType {
  using type = typename R::State;
};

template <class R>
  requires requires { typename R::Move; }
struct MoveType<R> {
  using type = typename R::Move;
};

struct AnyVisitor {
  template <class T>
  void operator()(const T& /*item*/) const {}
};

}  // namespace detail

template <class R>
using StateOf = typename R::State;

template <class R>
using MoveOf = typename detail::MoveType<R>::type;

template <class R>
concept Ruleset = std::copyable<StateOf<R>> && std::equality_comparable<StateOf<R>>;

template <class R>
concept HasCommonMoves = Ruleset<R> && requires(const R rules, const StateOf<R> state) {
  rules.moves(state, detail::AnyVisitor{});
};

// Both players have the same moves, and each wants more points than the other.
template <class R>
concept ScoringRuleset =
    HasCommonMoves<R> && requires(const R rules, const StateOf<R> state, const MoveOf<R> move) {
      { rules.points(state, move) } -> std::convertible_to<std::int64_t>;
    };

// Both players have the same moves, play always ends, and the last move decides.
template <class R>
concept ImpartialRuleset = HasCommonMoves<R> && !ScoringRuleset<R>;

// Each player has moves of his own, play always ends, and the last move decides.
template <class R>
concept PartizanRuleset = Ruleset<R> && requires(const R rules, const StateOf<R> state) {
  rules.moves(state, Player::left, detail::AnyVisitor{});
};

// Hook: visits states whose sum has the same game tree as `state`.
template <class R>
concept HasSplit =
    requires(const R rules, const StateOf<R> state) { rules.split(state, detail::AnyVisitor{}); };

// Hook: one state to stand for all those with the same game tree, such as mirror images.
template <class R>
concept HasRepresentative = requires(const R rules, const StateOf<R> state) {
  { rules.representative(state) } -> std::convertible_to<StateOf<R>>;
};

// Hook: numbers all the states from 0, so that each move leads to smaller numbers. Nim values then
// fill a table from the bottom up.
template <class R>
concept HasIndex = requires(const R rules, const StateOf<R> state) {
  { rules.index(state) } -> std::convertible_to<std::size_t>;
  { rules.state_at(std::size_t{}) } -> std::convertible_to<StateOf<R>>;
};

// Hook: the state is some Nim heaps, and this many of them have more than one stone.
template <class R>
concept HasNimHeaps = requires(const R rules, const StateOf<R> state) {
  { rules.big_nim_heaps(state) } -> std::convertible_to<std::size_t>;
};

// Hook: the nim value by the theorem named in R::method; an optional may decline a state.
template <class R>
concept HasNimValue = requires(const R rules, Context& context, const StateOf<R> state) {
  { rules.nim_value(context, state) } -> std::convertible_to<std::optional<Integer>>;
};

// Hook: visits each move to a given nim value, in any state that nim_value() accepts.
template <class R>
concept HasMovesToValue = requires(const R rules, Context& context, const StateOf<R> state) {
  rules.moves_to_value(context, state, Integer(), detail::AnyVisitor{});
};

// Hook: visits each move that wins the state alone in normal play, by the theorem in R::method.
template <class R>
concept HasWinningMoves = requires(const R rules, Context& context, const StateOf<R> state) {
  rules.winning_moves(context, state, detail::AnyVisitor{});
};

// Hook: the canonical form of a partizan state by a theorem; an optional may decline a state.
template <class R>
concept HasValue = requires(const R rules, Algebra& algebra, const StateOf<R> state) {
  { rules.value(algebra, state) } -> std::convertible_to<std::optional<Game>>;
};

// Hook: changes a state to a simpler one, and returns the integer by which its value fell.
template <class R>
concept HasTakeInteger = requires(const R rules, StateOf<R> state) {
  { rules.take_integer(state) } -> std::same_as<int>;
};

// Hook: a representative's game tree with the players exchanged; an optional may decline a state.
template <class R>
concept HasOpposite = requires(const R rules, const StateOf<R> state) {
  { rules.opposite(state) } -> std::convertible_to<std::optional<StateOf<R>>>;
};

// Hook: a guess at Left's lead, to order moves by; and a size, which every move makes smaller.
template <class R>
concept HasEstimate = requires(const R rules, const StateOf<R> state) {
  { rules.estimate(state) } -> std::same_as<int>;
  { rules.size(state) } -> std::same_as<int>;
};

// Hook: the size above which a canonical form is found faster by win/loss tests than by solving
// every option. It suits games in which the estimate is good and most options are poor.
template <class R>
concept HasExhaustiveSize = HasEstimate<R> && requires { R::exhaustive_size; };

// Hook: an integer n, perhaps negative, such that the state is worth at least n to the player.
template <class R>
concept HasGuarantee = requires(const R rules, const StateOf<R> state) {
  { rules.guarantee(state, Player::left) } -> std::same_as<int>;
};

// Hook: why nim values must be searched for. Such a search gives up early on a large position.
template <class R>
concept HasNoFormula = requires { std::string_view(R::no_formula); };

template <class Move>
struct Line {
  Score score = 0;
  std::vector<Move> moves;
};

// Hook: the score and the moves of best play, by the method in R::method.
template <class R>
concept HasBestLine = requires(const R rules, Context& context, const StateOf<R> state) {
  { rules.best_line(context, state) } -> std::same_as<Line<MoveOf<R>>>;
};

// The legal moves of `player`, whatever the kind of ruleset.
template <Ruleset R, class Visit>
void for_each_move(const R& rules, const StateOf<R>& state, Player player, Visit&& visit) {
  if constexpr (PartizanRuleset<R>) {
    rules.moves(state, player, visit);
  } else {
    rules.moves(state, visit);
  }
}

// Visits the state, or the several states, that `move` leaves.
template <Ruleset R, class Visit>
void for_each_successor(const R& rules, const StateOf<R>& state, const MoveOf<R>& move,
                        Visit&& visit) {
  if constexpr (!requires { rules.play(state, move); }) {
    visit(move);
  } else if constexpr (std::same_as<decltype(rules.play(state, move)), StateOf<R>>) {
    visit(rules.play(state, move));
  } else {
    for (const StateOf<R>& part : rules.play(state, move)) visit(part);
  }
}

// Visits the representative of each independent part of `state`: the keys that solvers remember.
template <Ruleset R, class Visit>
void for_each_component(const R& rules, const StateOf<R>& state, Visit&& visit) {
  const auto visit_representative = [&](const StateOf<R>& part) {
    if constexpr (HasRepresentative<R>) {
      visit(rules.representative(part));
    } else {
      visit(part);
    }
  };
  if constexpr (HasSplit<R>) {
    rules.split(state, visit_representative);
  } else {
    visit_representative(state);
  }
}

// The representative of the negative of a representative, if the ruleset can give it.
template <Ruleset R>
std::optional<StateOf<R>> opposite_of(const R& rules, const StateOf<R>& state) {
  if constexpr (HasOpposite<R>) {
    std::optional<StateOf<R>> other = rules.opposite(state);
    if constexpr (HasRepresentative<R>) {
      if (other) other = rules.representative(*other);
    }
    return other;
  } else {
    return std::nullopt;
  }
}

// About how many bytes a state takes. One that owns memory, and is no container, has footprint().
template <class State>
std::size_t footprint(const State& state) {
  if constexpr (requires { state.footprint(); }) {
    return sizeof(State) + state.footprint();
  } else if constexpr (std::same_as<State, Integer>) {
    return sizeof(State) + (state.backend().size() - 1) * sizeof(boost::multiprecision::limb_type);
  } else if constexpr (requires { state.first, state.second; }) {
    return footprint(state.first) + footprint(state.second);
  } else if constexpr (std::ranges::sized_range<State>) {
    std::size_t bytes = sizeof(State);
    for (const auto& item : state) bytes += footprint(item);
    return bytes;
  } else {
    return sizeof(State);
  }
}

// Whether two objects are known to hold the same rules. Parameters are compared if R has ==.
template <class R>
bool same_rules(const R& a, const R& b) {
  if constexpr (std::equality_comparable<R>) {
    return &a == &b || a == b;
  } else {
    return &a == &b || std::is_empty_v<R>;
  }
}

}  // namespace grundy
