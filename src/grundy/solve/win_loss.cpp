#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include <boost/unordered/unordered_flat_map.hpp>

#include <grundy/algebra/algebra.hpp>
#include <grundy/solve/part.hpp>
#include <grundy/solve/proof/erased_space.hpp>
#include <grundy/solve/proof/win_loss_search.hpp>
#include <grundy/solve/value_part.hpp>
#include <grundy/solve/value_sum.hpp>
#include <grundy/solve/win_loss.hpp>

namespace grundy {
namespace {

using proof::Summands;

std::optional<Game> try_value(Context& context, const Position& position, Effort effort) {
  try {
    return value(context, position, effort);
  } catch (const TooLarge&) {
    return std::nullopt;
  }
}

// One question, with what is known of each part of the position.
class Question {
 public:
  Question(Context& context, const Position& position, const Query& query)
      : context_(context), position_(position), query_(query), items_(position.parts().size()) {
    cancel_inverses();
  }

  // Values each part that takes no more than `effort`. A board on its own is quicker to search.
  void learn_values(Effort effort) {
    const auto live = std::ranges::count(items_, false, &Item::is_cancelled);
    for (std::size_t i = 0; i < items_.size(); ++i) {
      if (items_[i].is_cancelled || items_[i].value) continue;
      if (part(i).kind() == Kind::impartial) {
        items_[i].value = value(context_, part(i));
      } else if (live > 1 || !position_.parts()[i]->place(context_).space) {
        items_[i].value = try_value(context_, part(i), effort);
      }
    }
  }

  bool knows_all_values() const {
    return std::ranges::all_of(items_, [](const Item& item) { return item.value.has_value(); });
  }

  // A search multiplies the work of unvalued parts, and is slow in a game that has no packed form.
  bool would_gain_from_values() {
    std::size_t unvalued = 0;
    for (std::size_t i = 0; i < items_.size(); ++i) {
      if (items_[i].is_cancelled || items_[i].value) continue;
      unvalued += position_.parts()[i]->place(context_).space ? 1 : 2;
    }
    return unvalued > 1;
  }

  Verdict answer(std::uint64_t most_nodes) {
    auto& search = context_.cache<proof::WinLossSearch>();
    search.start(most_nodes);
    const Summands whole = summands_without(items_.size());
    Verdict verdict = {Result::loss, "win/loss search"};
    if (query_.moves == 0) {
      verdict.result = win_if(search.wins(whole, query_.mover));
    } else if (!search.evidently_loses(whole, query_.mover)) {
      verdict.moves = take_moves(context_, query_.moves,
                                 [&](MoveVisitor visit) { winning_moves(search, whole, visit); });
      verdict.result = win_if(!verdict.moves.empty());
    }
    return verdict;
  }

 private:
  struct Item {
    std::optional<Game> value;
    bool is_cancelled = false;
    std::size_t inverse = 0;  // the part that cancels it
  };

  struct Candidate {
    std::size_t item;
    Move move;
    int promise;
  };

  Position part(std::size_t i) const { return Position(position_.parts()[i]); }

  void cancel_inverses() {
    boost::unordered_flat_map<Position, std::vector<std::size_t>, boost::hash<Position>> waiting;
    for (std::size_t i = 0; i < items_.size() && items_.size() > 1; ++i) {
      std::vector<std::size_t>& inverses = waiting[negative(part(i))];
      if (inverses.empty()) {
        waiting[part(i)].push_back(i);
        continue;
      }
      items_[i] = {std::nullopt, true, inverses.back()};
      items_[inverses.back()] = {std::nullopt, true, i};
      inverses.pop_back();
    }
  }

  void add(Summands& summands, const Position& position) {
    for (const auto& part : position.parts()) {
      auto placed = part->place(context_);
      if (!placed.space) {
        auto& erased = context_.cache<std::shared_ptr<proof::ErasedSpace>>();
        if (!erased) erased = std::make_shared<proof::ErasedSpace>(context_);
        placed = {erased, erased->pack(Position(part))};
      }
      summands.states.push_back(std::move(placed));
    }
  }

  Summands summands_without(std::size_t skipped) {
    Summands summands;
    for (std::size_t i = 0; i < items_.size(); ++i) {
      const Item& item = items_[i];
      if (i == skipped || (item.is_cancelled && item.inverse != skipped)) continue;
      if (item.value) {
        summands.values.push_back(*item.value);
      } else {
        add(summands, part(i));
      }
    }
    return summands;
  }

  Summands summands_after(std::size_t i, const Position& option) {
    Summands summands = summands_without(i);
    if (items_[i].value) {
      summands.values.push_back(value(context_, option));
    } else {
      add(summands, option);
    }
    return summands;
  }

  // The moves that are worth trying before any others, in an order that depends only on the
  // position. An impartial part may have countless moves, but one to each smaller nim value will
  // do.
  std::vector<Candidate> likely_moves(proof::WinLossSearch& search) {
    constexpr std::size_t most_per_part = 2000;
    std::vector<Candidate> candidates;
    for (std::size_t i = 0; i < items_.size(); ++i) {
      if (items_[i].is_cancelled) continue;
      const Part& moved = *position_.parts()[i];
      const auto take = [&](std::size_t most, FunctionRef<void(MoveVisitor)> generate) {
        for (Move& move : take_moves(context_, most, generate)) {
          const int promise = search.promise(summands_after(i, move.to), query_.mover);
          candidates.push_back({i, std::move(move), promise});
        }
      };
      if (moved.kind() == Kind::impartial) {
        const Integer heap = *algebra_of(context_).as_nimber(*items_[i].value);
        for (Integer n = 0; n < heap; ++n) {
          take(1, [&](MoveVisitor visit) { moved.moves_to_value(context_, n, visit); });
        }
      } else {
        take(most_per_part, [&](MoveVisitor visit) { moved.moves(context_, query_.mover, visit); });
      }
    }
    std::ranges::stable_sort(candidates, std::greater(), &Candidate::promise);
    return candidates;
  }

  void winning_moves(proof::WinLossSearch& search, const Summands& whole, MoveVisitor visit) {
    const auto try_move = [&](std::size_t i, const MoveRef& move) {
      if (!search.wins(summands_after(i, move.to()), opponent(query_.mover))) {
        position_.lift(i, move, visit);
      }
    };
    boost::unordered_flat_map<std::pair<std::size_t, Position>, int> tried;
    for (const Candidate& candidate : likely_moves(search)) {
      const Move& move = candidate.move;
      ++tried[{candidate.item, move.to}];
      try_move(candidate.item, {[&] { return move.text; }, [&] { return move.to; }});
    }
    if (!search.wins(whole, query_.mover)) return;
    for (const bool cancelled : {false, true}) {
      for (std::size_t i = 0; i < items_.size(); ++i) {
        if (items_[i].is_cancelled != cancelled) continue;
        position_.parts()[i]->moves(context_, query_.mover, [&](const MoveRef& move) {
          context_.limits().check();
          const auto found = tried.find({i, move.to()});
          if (found == tried.end() || found->second-- <= 0) try_move(i, move);
        });
      }
    }
  }

  Context& context_;
  const Position& position_;
  Query query_;
  std::vector<Item> items_;
};

// Neither the search nor canonical forms are always the quicker, so each gets a turn of some length
// before the search runs to the end.
std::optional<Verdict> try_search(Context& context, const Position& position, const Query& query) {
  constexpr std::uint64_t first_turn = 10'000;
  Question question(context, position, query);
  question.learn_values(Effort::cheap);
  if (question.would_gain_from_values()) {
    try {
      return question.answer(first_turn);
    } catch (const TooLarge&) {
      question.learn_values(Effort::bounded);
    }
  }
  if (question.knows_all_values()) return std::nullopt;
  return question.answer(proof::unlimited_nodes);
}

}  // namespace

Verdict decide_partizan(Context& context, const Position& position, const Query& query) {
  std::optional<Verdict> verdict;
  try {
    verdict = try_search(context, position, query);
  } catch (const proof::Unsuited&) {
    verdict.reset();
  }
  return verdict ? std::move(*verdict) : decide_by_values(context, position, query);
}

}  // namespace grundy
