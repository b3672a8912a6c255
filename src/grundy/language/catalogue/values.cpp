// The functions of a game's value.
#include <grundy/algebra/notation.hpp>
#include <grundy/algebra/operators.hpp>
#include <grundy/algebra/thermograph.hpp>
#include <grundy/language/catalogue.hpp>
#include <grundy/language/operators.hpp>
#include <grundy/solve/value_sum.hpp>

namespace grundy::catalogue {
namespace {

Algebra& algebra(const Call& call) { return algebra_of(call.context()); }

Game game(const Call& call, std::size_t index) {
  return value(call.context(), call.position(index));
}

Value result(const Call& call, Game g) { return from_game(call.context(), g); }
Value result(const Call& call, const Dyadic& x) { return result(call, algebra(call).number(x)); }

template <Game (*function)(Algebra&, Game)>
Value unary(const Call& call) {
  return result(call, function(algebra(call), game(call, 0)));
}

template <Game (*function)(Algebra&, Game, Game)>
Value binary(const Call& call) {
  return result(call, function(algebra(call), game(call, 0), game(call, 1)));
}

template <Player first>
Value stop(const Call& call) {
  return result(call, algebra(call).stop(game(call, 0), first));
}

template <Player player>
Value incentive_list(const Call& call) {
  Games gains = incentives(algebra(call), game(call, 0), player);
  sort_for_display(algebra(call), gains);
  ListBuilder list;
  for (const Game gain : gains) list.push(result(call, gain));
  return std::move(list).finish();
}

Value walls(const Call& call) {
  const Thermograph graph = thermograph(algebra(call), game(call, 0));
  ListBuilder both;
  for (const Player player : both_players) {
    ListBuilder wall;
    for (const auto& [t, x] : graph.wall(player)) {
      ListBuilder point;
      point.push(result(call, t));
      point.push(result(call, x));
      wall.push(std::move(point).finish());
    }
    both.push(std::move(wall).finish());
  }
  return std::move(both).finish();
}

Value comparison(const Call& call) {
  const std::partial_ordering sign = order(call.context(), call.position(0), call.position(1));
  return Symbol{sign < 0 ? "<" : sign > 0 ? ">" : sign == 0 ? "=" : "<>"};
}

Value cooled(const Call& call) {
  const auto t = algebra(call).as_number(game(call, 1));
  if (!t || *t <= -1) call.fail(1, "a number greater than -1");
  return result(call, cool(algebra(call), game(call, 0), *t));
}

Value multiple(const Call& call) {
  return result(call, algebra(call).multiply(game(call, 1), call.integer(0)));
}

constexpr Entry value_entries[] = {
    {"value",
     "value(G)",
     "The canonical form, as a game of its own",
     "A position prints as its value anyway. Use this to play on the canonical form, as in "
     "left_options(value(G)), or to show the values inside a list.",
     "left_options(value({0,1|}))",
     {1},
     [](const Call& call) { return result(call, game(call, 0)); }},
    {"compare",
     "compare(G, H)",
     "<, =, > or <>, the last for games that are confused",
     "",
     "compare(^, *)",
     {2},
     comparison},
    {"times",
     "times(n, G)",
     "The sum of n copies of the value of G",
     "",
     "times(3, {2|0})",
     {2},
     multiple},
    {"left_stop",
     "left_stop(G)",
     "The number that play reaches if Left starts",
     "",
     "left_stop({3||2|1})",
     {1},
     stop<Player::left>},
    {"right_stop",
     "right_stop(G)",
     "The number that play reaches if Right starts",
     "",
     "right_stop({3||2|1})",
     {1},
     stop<Player::right>},
    {"mean",
     "mean(G)",
     "The value of each copy in a large sum of copies",
     "",
     "mean({2|1||-1})",
     {1},
     [](const Call& call) { return result(call, mean(call.context(), call.position(0))); }},
    {"temperature",
     "temperature(G)",
     "How urgent it is to move",
     "A number with denominator 2^n has temperature -1/2^n, so an integer's is -1.",
     "temperature({2|1||-1})",
     {1},
     [](const Call& call) { return result(call, temperature(call.context(), call.position(0))); }},
    {"thermograph",
     "thermograph(G)",
     "The stops of G as it cools",
     "Left's wall and Right's, each a list of its corners [temperature, value] from temperature 0 "
     "up to the foot of the mast.",
     "thermograph({2|1||-1})",
     {1},
     walls},
    {"birthday",
     "birthday(G)",
     "The height of the canonical form's game tree",
     "",
     "birthday(^*)",
     {1},
     [](const Call& call) -> Value { return birthday(algebra(call), game(call, 0)); }},
    {"atomic_weight",
     "atomic_weight(G)",
     "About how many ups an infinitesimal is worth",
     "Every all-small game has one. Another infinitesimal gets one where the atomic weight "
     "calculus can be shown to hold for it.",
     "atomic_weight({^^|v})",
     {1},
     unary<atomic_weight>},
    {"reduced",
     "reduced(G)",
     "The simplest game that differs from G by an infinitesimal",
     "",
     "reduced({2*|^})",
     {1},
     unary<reduced>},
    {"cool",
     "cool(G, t)",
     "G with a tax of t on each move",
     "t is a number greater than -1.",
     "cool({1|-1}, 1)",
     {2},
     cooled},
    {"heat",
     "heat(G, t)",
     "G with a bonus of t on each move until it is a number",
     "",
     "heat(*, 2)",
     {2},
     binary<heat>},
    {"overheat",
     "overheat(G, s, t)",
     "G overheated from s to t",
     "The integer n becomes n copies of s, and every other move gains t.",
     "overheat(1/2, 1*, 1)",
     {3},
     [](const Call& call) {
       return result(call, overheat(algebra(call), game(call, 0), game(call, 1), game(call, 2)));
     }},
    {"norton_product",
     "norton_product(G, U)",
     "G copies of the positive game U",
     "",
     "norton_product(1/2, ^)",
     {2},
     binary<norton_product>},
    {"ordinal_sum",
     "ordinal_sum(G, H)",
     "G:H, in which a move in G ends H",
     "It depends on the form of G, and the canonical form is used.",
     "ordinal_sum(1, -1)",
     {2},
     binary<ordinal_sum>},
    {"left_incentives",
     "left_incentives(G)",
     "The greatest gains G^L - G of Left's moves",
     "",
     "left_incentives({2|0})",
     {1},
     incentive_list<Player::left>},
    {"right_incentives",
     "right_incentives(G)",
     "The greatest gains G - G^R of Right's moves",
     "",
     "right_incentives(^)",
     {1},
     incentive_list<Player::right>},
};

}  // namespace

Section values() { return {"Values", Section::Holds::functions, value_entries}; }

}  // namespace grundy::catalogue
