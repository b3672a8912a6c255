#include <algorithm>

#include <grundy/solve/search/sum_graph.hpp>

namespace grundy {
namespace {

constexpr Turn right_to_move = 1;
constexpr Turn is_tuple = 2;

Turn lone_turn(StateNumber state, Player mover) { return 4 * state + (mover == Player::right); }

std::string_view word(Result result) {
  return result == Result::win ? "a win" : result == Result::loss ? "a loss" : "a draw";
}

}  // namespace

std::optional<Result> joint_ending(std::optional<Result> a, std::optional<Result> b) {
  if (a && b && a != b) {
    throw InputError(
        "two parts of a sum disagree: one ends the game with {} for the mover, and the other with "
        "{}",
        word(std::max(*a, *b)), word(std::min(*a, *b)));
  }
  return a ? a : b;
}

SumGraph::Kept SumGraph::kept(StateNumber state, Player player) {
  const std::size_t index =
      is_partizan_ ? 2 * std::size_t{state} + (player == Player::right) : state;
  if (kept_.size() <= index) kept_.resize(index + 1 + index / 8);
  if (!kept_[index].is_known) {
    scratch_.entries.clear();
    const std::optional<Result> ending = graph_.expand(state, player, scratch_);
    const std::size_t start = kept_entries_.size();
    kept_entries_.insert(kept_entries_.end(), scratch_.entries.begin(), scratch_.entries.end());
    kept_[index] = {start, static_cast<std::uint32_t>(scratch_.entries.size()), true, ending};
  }
  return kept_[index];
}

bool SumGraph::is_dead(StateNumber state) {
  return std::ranges::all_of(std::span(both_players).first(is_partizan_ ? 2 : 1),
                             [&](Player player) {
                               const Kept moves = kept(state, player);
                               return moves.count == 0 && !moves.ending;
                             });
}

Turn SumGraph::turn(std::vector<StateNumber>& states, Player mover) {
  ticker_.tick(states.size());
  if (!is_partizan_) mover = Player::left;
  if (states.size() > 1) std::erase_if(states, [&](StateNumber state) { return is_dead(state); });
  if (states.size() == 1) return lone_turn(states[0], mover);
  std::ranges::sort(states);
  return lone_turn(sums_.number(states), mover) + is_tuple;
}

std::optional<Result> SumGraph::expand(Turn turn, std::vector<Turn>& options) {
  const Player mover = turn & right_to_move ? Player::right : Player::left;
  const std::size_t before = options.size();
  std::optional<Result> ending;
  if (turn & is_tuple) {
    ending = expand_sum(turn / 4, mover, options);
  } else {
    scratch_.entries.clear();
    ending = graph_.expand(turn / 4, mover, scratch_);
    moves_.swap(scratch_.entries);
    for_each_listed_move(moves_, [&](std::span<const StateNumber> parts) {
      if (parts.size() == 1) return options.push_back(lone_turn(parts[0], after(mover)));
      next_.assign(parts.begin(), parts.end());
      options.push_back(this->turn(next_, after(mover)));
    });
  }
  if (ending || options.size() > before) return ending;
  return win_if(play_ == Play::misere);
}

std::optional<Result> SumGraph::expand_sum(std::uint32_t sum, Player mover,
                                           std::vector<Turn>& options) {
  parts_.assign(sums_[sum].begin(), sums_[sum].end());
  std::optional<Result> ending;
  for (const StateNumber part : parts_) ending = joint_ending(ending, kept(part, mover).ending);
  if (ending) return ending;
  for (auto part = parts_.begin(); part != parts_.end(); ++part) {
    if (part != parts_.begin() && *part == part[-1]) continue;
    const Kept moves = kept(*part, mover);
    const std::span<const StateNumber> entries =
        std::span(kept_entries_).subspan(moves.start, moves.count);
    moves_.assign(entries.begin(), entries.end());  // turn() may move the entries
    for_each_listed_move(moves_, [&](std::span<const StateNumber> left) {
      next_.assign(parts_.begin(), part);
      next_.insert(next_.end(), left.begin(), left.end());
      next_.insert(next_.end(), part + 1, parts_.end());
      options.push_back(turn(next_, after(mover)));
    });
  }
  return std::nullopt;
}

}  // namespace grundy
