#include "support/conformance.hpp"

#include <gtest/gtest.h>

#include <grundy/solve/part.hpp>
#include <grundy/solve/questions.hpp>

namespace grundy::testing {
namespace {

std::multiset<std::string> targets(const std::vector<Move>& moves) {
  std::multiset<std::string> result;
  for (const Move& move : moves) {
    EXPECT_NE(move.text, "");
    result.insert(move.to.expression());
  }
  return result;
}

}  // namespace

bool Conformance::wins(const Position& position, Player mover, Play play) {
  const std::string key =
      format("{} {} {}", name(mover), play == Play::misere, position.expression());
  if (const auto known = wins_.find(key); known != wins_.end()) return known->second;
  bool can_move = false;
  bool can_win = false;
  position.moves(interpreter_.context(), mover, [&](const MoveRef& move) {
    can_move = true;
    can_win = can_win || !wins(move.to(), opponent(mover), play);
  });
  return wins_[key] = can_move ? can_win : play == Play::misere;
}

int Conformance::nim_value(const Position& position) {
  const std::string key = position.expression();
  if (const auto known = nim_values_.find(key); known != nim_values_.end()) return known->second;
  std::set<int> reached;
  position.moves(interpreter_.context(), Player::left,
                 [&](const MoveRef& move) { reached.insert(nim_value(move.to())); });
  int mex = 0;
  while (reached.contains(mex)) ++mex;
  return nim_values_[key] = mex;
}

Integer Conformance::score(const Position& position) {
  const std::string key = position.expression();
  if (const auto known = scores_.find(key); known != scores_.end()) return known->second;
  std::set<Integer> reached;
  position.moves(interpreter_.context(), Player::left,
                 [&](const MoveRef& move) { reached.insert(move.points - score(move.to())); });
  return scores_[key] =
             reached.empty() ? grundy::score(interpreter_.context(), position) : *reached.rbegin();
}

std::multiset<std::string> Conformance::options_where(const Position& position, Player mover,
                                                      FunctionRef<bool(const MoveRef&)> keep) {
  std::multiset<std::string> kept;
  position.moves(interpreter_.context(), mover, [&](const MoveRef& move) {
    if (keep(move)) kept.insert(move.to().expression());
  });
  return kept;
}

void Conformance::check_winner(const Position& position, Player mover, Play play) {
  Context& context = interpreter_.context();
  const auto winning = options_where(position, mover, [&](const MoveRef& move) {
    return !wins(move.to(), opponent(mover), play);
  });
  for (const std::size_t most : {std::size_t{0}, std::size_t{1}, all_moves}) {
    const Verdict verdict = decide(context, position, {mover, play, most});
    EXPECT_EQ(verdict.result, win_if(wins(position, mover, play))) << name(mover);
    EXPECT_EQ(verdict.moves.size(), std::min(most, winning.size())) << name(mover);
    EXPECT_TRUE(std::ranges::includes(winning, targets(verdict.moves))) << name(mover);
  }
}

void Conformance::check_nim_value(const Position& position) {
  Context& context = interpreter_.context();
  EXPECT_EQ(grundy::nim_value(context, position), nim_value(position));
  if (position.parts().size() != 1) return;
  std::set<int> values = {nim_value(position) + 1, nim_value(position) + 2};
  for (const Position& option : options(context, position, Player::left)) {
    values.insert(nim_value(option));
  }
  for (const int target : values) {
    const auto found = take_moves(context, all_moves, [&](MoveVisitor visit) {
      position.parts()[0]->moves_to_value(context, target, visit);
    });
    const auto reaches = [&](const MoveRef& move) { return nim_value(move.to()) == target; };
    EXPECT_EQ(targets(found), options_where(position, Player::left, reaches)) << "to " << target;
  }
}

void Conformance::check_score(const Position& position) {
  Context& context = interpreter_.context();
  EXPECT_EQ(grundy::score(context, position), score(position));
  const BestPlay best = best_play(context, position);
  EXPECT_EQ(best.score, score(position));
  Position now = position;
  const auto best_options = [&] {
    return options_where(now, Player::left, [&](const MoveRef& move) {
      return move.points - score(move.to()) == score(now);
    });
  };
  const int sign = score(position).sign();
  EXPECT_EQ(decide(context, position, {}).result, static_cast<Result>(sign));
  EXPECT_EQ(targets(decide(context, position, {.moves = all_moves}).moves),
            options_where(position, Player::left, [&](const MoveRef& move) {
              return sign >= 0 && (move.points - score(move.to())).sign() == sign;
            }));
  best.replay([&](const MoveRef& move) {
    EXPECT_TRUE(best_options().contains(move.to().expression())) << move.text();
    now = move.to();
  });
  EXPECT_TRUE(options(context, now, Player::left).empty()) << "the line stops early";
}

void Conformance::check(const std::string& expression, Play play) {
  SCOPED_TRACE(expression);
  const Position position = interpreter_.position(expression);
  const Kind kind = position.kind();
  for (const Player mover : both_players) {
    if (mover == Player::right && kind != Kind::partizan) break;
    for (const Position& option : options(interpreter_.context(), position, mover)) {
      const Position read = interpreter_.position(option.expression());
      if (kind == Kind::scoring) {
        EXPECT_EQ(grundy::score(interpreter_.context(), read), score(option));
      } else {
        EXPECT_EQ(decide(interpreter_.context(), read, {opponent(mover), play}).result,
                  win_if(wins(option, opponent(mover), play)))
            << option.expression();
      }
    }
    if (kind != Kind::scoring) check_winner(position, mover, play);
  }
  if (kind == Kind::scoring) check_score(position);
  if (kind == Kind::impartial && play == Play::normal) check_nim_value(position);
}

}  // namespace grundy::testing
