#include <utility>

#include <grundy/algebra/notation.hpp>
#include <grundy/base/error.hpp>
#include <grundy/solve/extended_sum.hpp>
#include <grundy/solve/impartial_part.hpp>
#include <grundy/solve/impartial_sum.hpp>
#include <grundy/solve/misere.hpp>
#include <grundy/solve/part.hpp>
#include <grundy/solve/questions.hpp>
#include <grundy/solve/scoring.hpp>
#include <grundy/solve/sum_search.hpp>
#include <grundy/solve/value_sum.hpp>
#include <grundy/solve/win_loss.hpp>

namespace grundy {
namespace {

const Part& scoring_part(const Position& position) {
  if (position.kind() != Kind::scoring) {
    throw InputError("{} is not a scoring game, so it has no score",
                     excerpt(position.expression()));
  }
  return *position.parts()[0];
}

Verdict decide_irregular(Context& context, const Position& position, Course course,
                         const Query& query) {
  // Alone, a part with cycles is solved backwards in one pass, where its values take several.
  const bool is_lone_state =
      position.parts().size() == 1 && position.parts()[0]->graph_state(context);
  if (position.kind() == Kind::impartial && !(is_lone_state && course == Course::loopy)) {
    if (auto verdict = decide_by_extended_values(context, position, query))
      return std::move(*verdict);
  }
  return decide_by_search(context, position, query);
}

}  // namespace

Verdict decide(Context& context, const Position& position, const Query& query) {
  if (position.parts().size() == 1) {
    if (auto verdict = position.parts()[0]->decide(context, query)) return std::move(*verdict);
  }
  const Kind kind = position.kind();
  if (kind == Kind::scoring) return decide_by_score(context, position, query);
  if (query.play == Play::misere) return decide_misere(context, position, query);
  if (const Course found = course(context, position); found != Course::short_game) {
    return decide_irregular(context, position, found, query);
  }
  if (kind == Kind::impartial) {
    if (auto verdict = decide_by_couples(context, position, query)) return std::move(*verdict);
    return decide_by_nim_values(context, position, query);
  }
  return decide_partizan(context, position, query);
}

Course course(Context& context, const Position& position) {
  Course greatest = Course::short_game;
  for (const auto& part : position.parts()) greatest = std::max(greatest, part->course(context));
  return greatest;
}

std::optional<std::uint64_t> remoteness(Context& context, const Position& position, Player mover) {
  if (position.kind() == Kind::scoring) throw InputError("a scoring game has no remoteness");
  if (position.parts().size() == 1 && position.kind() == Kind::impartial) {
    const std::optional<Verdict> verdict = position.parts()[0]->decide(context, {mover});
    if (verdict && (verdict->distance || verdict->result == Result::draw)) return verdict->distance;
  }
  return searched_distance(context, position, {mover});
}

Outcome outcome(Context& context, const Position& position, Play play) {
  const Result left = decide(context, position, {Player::left, play}).result;
  if (position.kind() != Kind::partizan) return {left, left};
  return {left, decide(context, position, {Player::right, play}).result};
}

Integer nim_value(Context& context, const Position& position, Effort effort) {
  Integer total = 0;
  for (const auto& part : position.parts()) total ^= part->nim_value(context, effort).value;
  return total;
}

Integer score(Context& context, const Position& position) {
  return scoring_part(position).score(context);
}

BestPlay best_play(Context& context, const Position& position) {
  return scoring_part(position).best_play(context);
}

std::vector<Position> options(Context& context, const Position& position, Player player) {
  constexpr std::size_t most_options = 1'000'000;
  std::vector<Position> result;
  position.moves(context, player, [&](const MoveRef& move) {
    context.limits().check();
    if (result.size() == most_options) {
      throw LimitError("the position has more than {} options", most_options);
    }
    result.push_back(move.to());
  });
  return result;
}

std::string value_text(Context& context, const Position& position, Effort effort,
                       std::size_t enough) {
  if (position.kind() == Kind::scoring) return to_string(score(context, position));
  if (position.kind() == Kind::partizan) {
    return to_string(algebra_of(context), value(context, position, effort), enough);
  }
  return nimber_text(nim_value(context, position, effort));
}

std::optional<std::string> cheap_value_text(Context& context, const Position& position) {
  try {
    constexpr std::size_t longest = 100'000;
    std::string text = value_text(context, position, Effort::cheap, longest);
    if (text.size() > longest && position.kind() == Kind::partizan) return std::nullopt;
    return text;
  } catch (const TooLarge&) {
    return std::nullopt;
  } catch (const InputError&) {  // no value is defined
    return std::nullopt;
  }
}

}  // namespace grundy
