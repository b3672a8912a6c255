#include "support/plain_retrograde.hpp"

#include <algorithm>
#include <set>

#include <gtest/gtest.h>

#include <grundy/solve/part.hpp>
#include <grundy/solve/questions.hpp>
#include <grundy/solve/solution.hpp>

namespace grundy::testing {
namespace {

// The winner takes the first move offered, each time from a fresh start, and must finish.
void expect_win_ends(Context& context, Position position, Player winner, Play play,
                     Random& random) {
  for (int turn = 0; turn < 200; ++turn) {
    context.drop_caches();
    const Verdict verdict = decide(context, position, {winner, play, 1});
    ASSERT_EQ(verdict.result, Result::win);
    if (verdict.moves.empty()) return;
    const std::vector<Position> replies = options(context, verdict.moves[0].to, opponent(winner));
    if (replies.empty()) return;
    position = replies[random.word() % replies.size()];
  }
  FAIL() << "the winning moves go round a cycle";
}

void check_start(Interpreter& interpreter, PlainRetrograde& plain, const Position& position,
                 Player mover, Play play, Random& random) {
  SCOPED_TRACE(format("{} starts{}", name(mover), play == Play::misere ? ", misère" : ""));
  Context& context = interpreter.context();
  const auto [result, distance] = plain.label(position, mover, play);
  std::multiset<std::string> wanted;
  for (const Position& option : options(context, position, mover)) {
    if (result != Result::loss && plain.label(option, opponent(mover), play).result == -result)
      wanted.insert(option.expression());
  }
  for (const std::size_t most : {std::size_t{0}, std::size_t{1}, all_moves}) {
    const Verdict verdict = decide(context, position, {mover, play, most});
    ASSERT_EQ(verdict.result, result) << verdict.method;
    if (verdict.distance) {
      ASSERT_EQ(*verdict.distance, distance) << verdict.method;
    }
    std::multiset<std::string> given;
    for (const Move& move : verdict.moves) given.insert(move.to.expression());
    ASSERT_EQ(given.size(), std::min(most, wanted.size())) << verdict.method;
    ASSERT_TRUE(std::ranges::includes(wanted, given)) << verdict.method;
  }
  for (const std::string& played : wanted) {
    ASSERT_EQ(decide(context, interpreter.position(played), {opponent(mover), play}).result,
              -result)
        << played;
  }
  if (play == Play::normal && result != Result::draw) {
    ASSERT_EQ(remoteness(context, position, mover), distance);
  }
  if (result == Result::win && course(context, position) != Course::short_game) {
    expect_win_ends(context, position, mover, play, random);
  }
}

// A position less its value is a loss for whoever starts.
void check_value(Interpreter& interpreter, const Position& position, std::size_t most_sums) {
  Context& context = interpreter.context();
  if (course(context, position) != Course::short_game) return;
  const std::optional<std::string> value = solve(context, position).value;
  if (!value) return;
  const Position difference = position + interpreter.position(format("-({})", *value));
  PlainRetrograde plain(context, difference, most_sums);
  if (!plain.is_whole()) return;
  for (const Player mover : both_players) {
    EXPECT_EQ(plain.label(difference, mover, Play::normal).result, Result::loss) << *value;
  }
}

}  // namespace

PlainRetrograde::PlainRetrograde(Context& context, const Position& start, std::size_t most)
    : context_(context) {
  for (const Player mover : both_players) number(parts_of(start), mover);
  for (std::size_t turn = 0; turn < keys_.size() && is_whole_; ++turn) {
    expand(turn);
    if (keys_.size() > most) is_whole_ = false;
  }
}

PlainRetrograde::Label PlainRetrograde::label(const Position& position, Player mover, Play play) {
  std::vector<Label>& all = labels_[static_cast<int>(play)];
  if (all.empty()) all = labels(play);
  return all.at(number(parts_of(position), mover));
}

PlainRetrograde::Sum PlainRetrograde::parts_of(const Position& position) {
  Sum sum;
  for (const auto& part : position.parts()) {
    const auto [entry, is_new] = part_numbers_.try_emplace(part->expression(), parts_.size());
    if (is_new) parts_.emplace_back(part);
    sum.push_back(entry->second);
  }
  return sum;
}

std::size_t PlainRetrograde::number(Sum sum, Player mover) {
  std::ranges::sort(sum);
  const auto [entry, is_new] = numbers_.try_emplace({std::move(sum), mover}, keys_.size());
  if (is_new) keys_.push_back(&entry->first);
  return entry->second;
}

const std::vector<PlainRetrograde::Sum>& PlainRetrograde::options_of(std::size_t part,
                                                                     Player mover) {
  const auto [entry, is_new] = part_options_.try_emplace({part, mover});
  if (is_new) {
    for (const Position& option : options(context_, parts_[part], mover)) {
      entry->second.push_back(parts_of(option));
    }
  }
  return entry->second;
}

void PlainRetrograde::expand(std::size_t turn) {
  const auto& [sum, mover] = *keys_[turn];
  Turn& found = turns_.emplace_back();
  for (const std::size_t part : sum) {
    if (const auto own = parts_[part].parts()[0]->ending(context_, mover)) {
      if (found.ending && found.ending != own) is_whole_ = false;
      found.ending = own;
    }
  }
  for (std::size_t i = 0; i < sum.size() && !found.ending; ++i) {
    for (Sum next : options_of(sum[i], mover)) {
      next.insert(next.end(), sum.begin(), sum.begin() + i);
      next.insert(next.end(), sum.begin() + i + 1, sum.end());
      found.options.push_back(number(std::move(next), opponent(mover)));
    }
  }
}

std::vector<PlainRetrograde::Label> PlainRetrograde::labels(Play play) const {
  std::vector<Label> now(turns_.size());
  for (std::size_t i = 0; i < now.size(); ++i) {
    if (turns_[i].options.empty())
      now[i].result = turns_[i].ending.value_or(win_if(play == Play::misere));
  }
  for (int distance = 1;; ++distance) {
    const std::vector<Label> before = now;
    bool changed = false;
    for (std::size_t i = 0; i < now.size(); ++i) {
      if (now[i].result != Result::draw || turns_[i].options.empty()) continue;
      Result best = Result::loss;
      for (const std::size_t next : turns_[i].options) best = std::max(best, -before[next].result);
      if (best == Result::draw) continue;
      now[i] = {best, distance};
      changed = true;
    }
    if (!changed) return now;
  }
}

bool check_by_retrograde(Interpreter& interpreter, const std::string& expression, Random& random,
                         std::size_t most_sums) {
  SCOPED_TRACE(expression);
  const Position position = interpreter.position(expression);
  PlainRetrograde plain(interpreter.context(), position, most_sums);
  if (!plain.is_whole()) return false;
  for (const Player mover : both_players) {
    if (mover == Player::right && position.kind() != Kind::partizan) break;
    for (const Play play : {Play::normal, Play::misere}) {
      check_start(interpreter, plain, position, mover, play, random);
    }
  }
  check_value(interpreter, position, most_sums);
  return true;
}

}  // namespace grundy::testing
