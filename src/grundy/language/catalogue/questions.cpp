// The functions that ask about any game.
#include <grundy/language/catalogue.hpp>
#include <grundy/solve/questions.hpp>

namespace grundy::catalogue {
namespace {

Value outcome_under(Play play, const Call& call) {
  if (call.size() == 1) return Symbol{to_string(outcome(call.context(), call.position(0), play))};
  const Verdict verdict = decide(call.context(), call.position(0), {call.player(1), play});
  return Symbol{std::string(letter(verdict.result))};
}

Value options_of(Player player, const Call& call) {
  ListBuilder list;
  for (Position& option : options(call.context(), call.position(0), player)) {
    list.push(std::move(option));
  }
  return std::move(list).finish();
}

// Where the players have the same moves it does not matter who is asked about.
Player either_player(const Call& call, std::string_view advice) {
  if (call.position(0).kind() == Kind::partizan) {
    throw InputError("the players have different moves here, so {}", advice);
  }
  return Player::left;
}

Value remoteness_of(const Call& call) {
  const Player mover = call.size() == 2
                           ? call.player(1)
                           : either_player(call, R"(name one, as in remoteness(G, "left"))");
  const std::optional<std::uint64_t> moves = remoteness(call.context(), call.position(0), mover);
  return moves ? Value(Integer(*moves)) : Value(Symbol{"D"});
}

constexpr Entry question_entries[] = {
    {"outcome",
     "outcome(G) or outcome(G, player)",
     "Who wins",
     "N if the mover wins, P if the mover loses, L or R if Left or Right wins whoever starts, and "
     "D "
     "for a draw. Where just one player's start is a draw, both results are given, Left's first, "
     "as in P/D. With \"left\" or \"right\": N, P or D with that player to move.",
     "outcome(nim(1, 2, 3))",
     {1, 2},
     [](const Call& call) { return outcome_under(Play::normal, call); }},
    {"misere_outcome",
     "misere_outcome(G) or misere_outcome(G, player)",
     "Who wins if the last mover loses",
     "",
     "misere_outcome(nim(2) + nim(2))",
     {1, 2},
     [](const Call& call) { return outcome_under(Play::misere, call); }},
    {"wins",
     "wins(G, player) or wins(G)",
     "Whether a player wins moving first",
     R"(The player is "left" or "right", and may be left out where both have the same moves.)",
     R"(wins(nim(3, 4), "left"))",
     {1, 2},
     [](const Call& call) -> Value {
       const Player mover = call.size() == 2
                                ? call.player(1)
                                : either_player(call, R"(name one, as in wins(G, "left"))");
       return decide(call.context(), call.position(0), {mover}).result == Result::win;
     }},
    {"remoteness",
     "remoteness(G) or remoteness(G, player)",
     "The number of moves until the end of best play",
     "The winner ends the game as soon as he can, and the loser as late. A draw gives D.",
     "remoteness(digraph([[1, 2], [2, 3], [3, 4], [4, 5], [2, 1]], 2))",
     {1, 2},
     remoteness_of},
    {"nim_value",
     "nim_value(G)",
     "The nim value of an impartial game, as an integer",
     "",
     "nim_value(nim(3, 5))",
     {1},
     [](const Call& call) -> Value { return nim_value(call.context(), call.position(0)); }},
    {"score",
     "score(G)",
     "The mover's points less the opponent's under best play",
     "",
     "score(take_ends([1, 5, 2]))",
     {1},
     [](const Call& call) -> Value { return score(call.context(), call.position(0)); }},
    {"options",
     "options(G)",
     "The positions one move away",
     "For games in which both players have the same moves.",
     "options(nim(1, 2))",
     {1},
     [](const Call& call) {
       return options_of(either_player(call, "ask for left_options or right_options"), call);
     }},
    {"left_options",
     "left_options(G)",
     "The positions that Left can move to",
     "",
     "left_options(nim(2))",
     {1},
     [](const Call& call) { return options_of(Player::left, call); }},
    {"right_options",
     "right_options(G)",
     "The positions that Right can move to",
     "",
     "right_options(nim(2))",
     {1},
     [](const Call& call) { return options_of(Player::right, call); }},
};

}  // namespace

Section questions() { return {"Questions", Section::Holds::functions, question_entries}; }

}  // namespace grundy::catalogue
