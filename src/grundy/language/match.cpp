#include <utility>

#include <grundy/base/error.hpp>
#include <grundy/language/match.hpp>
#include <grundy/language/move_reader.hpp>
#include <grundy/solve/part.hpp>
#include <grundy/solve/questions.hpp>

namespace grundy {

Match::Match(Context& context, Position start, Player first, Play play)
    : context_(context), play_(play), turns_{{std::move(start), first}} {
  if (now().position.kind() == Kind::scoring && play == Play::misere) {
    throw InputError("a scoring game has no misère form");
  }
}

std::optional<Result> Match::ending() const {
  const Turn& turn = now();
  for (const auto& part : turn.position.parts()) {
    if (const auto result = part->ending(context_, turn.mover)) return result;
  }
  if (any_move([&](MoveVisitor visit) { turn.position.moves(context_, turn.mover, visit); }))
    return std::nullopt;
  if (turn.position.kind() == Kind::scoring) return by_points(score(context_, turn.position));
  return win_if(play_ == Play::misere);
}

std::vector<std::string> Match::legal_moves() const {
  std::vector<std::string> texts;
  Ticker ticker(context_.limits());
  now().position.moves(context_, now().mover, [&](const MoveRef& move) {
    ticker.tick();
    if (texts.size() == max_moves)
      throw LimitError("there are more than {} moves, too many to play", max_moves);
    texts.push_back(move.text());
  });
  return texts;
}

Match::Advice Match::advice() const {
  auto [result, best] = best_step();
  return {result, std::move(best.text)};
}

std::string Match::play(std::string_view typed) {
  return take(legal_step(read_move(typed, legal_moves())));
}

std::string Match::play_best() { return take(best_step().second); }

Match::Step Match::step(const MoveRef& move) const {
  const Integer gain = now().mover == Player::left ? Integer(move.points) : -Integer(move.points);
  return {move.text(), {move.to(), opponent(now().mover), now().left_lead + gain}};
}

Match::Step Match::legal_step(std::size_t index) const {
  std::optional<Step> found;
  any_move([&](MoveVisitor stop) {
    now().position.moves(context_, now().mover, [&](const MoveRef& move) {
      if (index-- > 0) return;
      found = step(move);
      stop(move);
    });
  });
  return std::move(*found);
}

std::pair<Result, Match::Step> Match::best_step() const {
  const Turn& turn = now();
  if (turn.position.kind() == Kind::scoring) {
    const BestPlay best = best_play(context_, turn.position);
    std::optional<Step> first;
    best.replay([&](const MoveRef& move) {
      if (!first) first = step(move);
    });
    return {by_points(best.score), std::move(*first)};
  }
  Verdict verdict = decide(context_, turn.position, {turn.mover, play_, 1});
  if (verdict.moves.empty()) return {verdict.result, legal_step(0)};
  return {
      verdict.result,
      {std::move(verdict.moves[0].text), {std::move(verdict.moves[0].to), opponent(turn.mover)}}};
}

std::string Match::take(Step step) {
  turns_.push_back(std::move(step.next));
  return std::move(step.text);
}

Result Match::by_points(const Integer& still_to_come) const {
  const Integer lead = now().mover == Player::left ? now().left_lead : -now().left_lead;
  return static_cast<Result>((lead + still_to_come).sign());
}

}  // namespace grundy
