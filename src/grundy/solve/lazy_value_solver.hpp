// Canonical forms that leave most positions unsolved.
//
// Let K be a game that has just some of the options of G. By the gift horse principle G = K unless
// an omitted Left option is >= K or an omitted Right option is <= K. Each such test is a win/loss
// search, far cheaper than a canonical form, and only an option that it catches is solved and
// added to K.
#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <optional>
#include <vector>

#include <grundy/base/together.hpp>
#include <grundy/solve/search_paths.hpp>
#include <grundy/solve/value_facts.hpp>
#include <grundy/solve/value_solver.hpp>

namespace grundy {

template <HasExhaustiveSize R>
class LazyValueSolver {
 public:
  using State = StateOf<R>;

  // The rules must outlive the solver. Its values last until the context drops its caches.
  LazyValueSolver(const R& rules, Context& context)
      : rules_(rules), context_(context), exhaustive_(rules, context) {}

  Game value(const State& state, Effort effort = Effort::full) {
    const auto alone = [&](Effort most) {
      return Worker(*this, algebra_of(context_), exhaustive_, most).value_of_sum(state);
    };
    if (effort != Effort::full || context_.limits().threads() == 1) return alone(effort);
    try {
      return alone(Effort::cheap);
    } catch (const TooLarge&) {
      return together(state);
    }
  }

 private:
  // The search recurses at most twice for each unit of size.
  static constexpr int max_lazy_size = 600;

  static constexpr int max_simple_day = 6;

  struct Team {
    SearchPaths& paths;
    const std::stop_token& stop;
    unsigned thread;
  };
  struct Overtaken {};

  struct Option {
    State state;
    int promise;  // for the mover
    Player mover;
  };
  using Options = boost::container::small_vector<Option, 768 / sizeof(Option)>;

  class Worker {
   public:
    Worker(LazyValueSolver& solver, Algebra& algebra, ValueSolver<R>& exhaustive, Effort effort,
           const Team* team = nullptr)
        : rules_(solver.rules_),
          facts_(solver.facts_),
          algebra_(algebra),
          exhaustive_(exhaustive),
          budget_(algebra.limits(), effort),
          team_(team) {}

    Game value_of_sum(const State& state) {
      Game sum;
      for_each_term(rules_, algebra_, state, sum,
                    [&](const State& part) { sum = algebra_.add(sum, value_of(part)); });
      return sum;
    }

   private:
    bool is_lazy(const State& part) const {
      const int size = rules_.size(part);
      return size > rules_.exhaustive_size && size <= max_lazy_size;
    }

    Game value_of(const State& part) {
      if (const auto integer = pinned(part)) return *integer;
      if (!is_lazy(part)) return exhaustive_.value_of_component(algebra_, budget_, part);
      if (const auto known = facts_.value(part)) return *known;
      const auto simple = as_simple_value(part);
      const Game value = simple ? *simple : from_needed_options(part);
      facts_.add_value(part, value);
      if (const auto other = opposite_of(rules_, part))
        facts_.add_value(*other, algebra_.negate(value));
      return value;
    }

    Game guarantee(const State& state, Player player) {
      const int moves = rules_.guarantee(state, player);
      return algebra_.integer(player == Player::left ? moves : -moves);
    }

    // The value, where the players' guarantees leave only one.
    std::optional<Game> pinned(const State& part) {
      if constexpr (HasGuarantee<R>) {
        if (rules_.size(part) <= rules_.exhaustive_size) return std::nullopt;
        const Game least = guarantee(part, Player::left);
        if (least == guarantee(part, Player::right)) return least;
      }
      return std::nullopt;
    }

    bool is_solved(const State& state) {
      bool solved = true;
      Game integer;
      for_each_term(rules_, algebra_, state, integer, [&](const State& part) {
        solved = solved && (rules_.size(part) <= rules_.exhaustive_size || facts_.value(part));
      });
      return solved;
    }

    // The most promising come first.
    Options options_of(const State& part, Player mover) {
      Options options;
      rules_.moves(part, mover, [&](const MoveOf<R>& move) {
        const State next = rules_.play(part, move);
        const int lead = rules_.estimate(next);
        options.push_back({next, mover == Player::left ? lead : -lead, mover});
      });
      budget_.spend(options.size() * 64);
      std::sort(options.begin(), options.end(),
                [](const Option& a, const Option& b) { return a.promise > b.promise; });
      return options;
    }

    // Numbers, alone or with a star, are the commonest values, and need no option's value to be
    // recognised. This tries the first few by the simplicity rule.
    std::optional<Game> as_simple_value(const State& part) {
      std::array<Games, 2> passed;
      for (int day = 0; day < max_simple_day; ++day) {
        const Game number = algebra_.from_options(passed[0], passed[1]);
        const bool above = holds(part, {Player::left, number});
        const bool below = holds(part, {Player::right, number});
        if (above && below) return number;
        if (above || below) {
          passed[below] = {number};
          continue;
        }
        const Game starred = algebra_.add(number, star);
        if (holds(part, {Player::left, starred}) && holds(part, {Player::right, starred}))
          return starred;
        break;
      }
      return std::nullopt;
    }

    Game from_needed_options(const State& part) {
      std::array<Games, 2> values;
      const auto take = [&](const Option& option) {
        const Game value = value_of_sum(option.state);
        values[static_cast<int>(option.mover)].push_back(value);
      };
      // In a position that is its own opposite, Right's options are the negatives of Left's.
      const bool mirrored = opposite_of(rules_, part) == part;
      Options omitted;  // the players' lists, interleaved
      for (const Player mover : both_players) {
        if (mirrored && mover == Player::right) break;
        const Options options = options_of(part, mover);
        for (int rank = 0; rank < std::ssize(options); ++rank) {
          omitted.push_back({options[rank].state, -rank, mover});
        }
      }
      std::ranges::stable_sort(omitted, std::greater(), &Option::promise);
      const auto take_if_solved = [&](const Option& option) {
        if (!is_solved(option.state)) return false;
        take(option);
        return true;
      };
      while (true) {
        omitted.erase(std::remove_if(omitted.begin(), omitted.end(), take_if_solved),
                      omitted.end());
        if (mirrored) {
          values[1] = values[0];
          for (Game& value : values[1]) value = algebra_.negate(value);
        }
        const Game guess = algebra_.from_options(values[0], values[1]);
        const Option* caught =
            find_at_least(omitted, guess, [&] { return facts_.value(part).has_value(); });
        if (team_) {
          if (const auto known = facts_.value(part)) return *known;
        }
        if (!caught) return guess;
        take(*caught);
        omitted.erase(omitted.begin() + (caught - omitted.data()));
      }
    }

    // An option that is at least as good for its mover as `bound`. In a team it may instead give
    // up once is_moot(), which means that another thread has the answer that this was for.
    template <class IsMoot>
    const Option* find_at_least(const Options& options, Game bound, IsMoot is_moot) {
      if (!team_ || options.empty() || rules_.size(options[0].state) < rules_.exhaustive_size + 8) {
        for (const Option& option : options) {
          if (sum_holds(option.state, {option.mover, bound})) return &option;
        }
        return nullptr;
      }
      boost::container::small_vector<const Option*, 32> queue;
      for (const Option& option : options) queue.push_back(&option);
      for (std::size_t i = 0; i < queue.size(); ++i) {
        if (team_->stop.stop_requested()) throw Overtaken();
        if (i > 0 && is_moot()) return nullptr;
        const Option* option = queue[i];
        const std::uint64_t hash =
            boost::hash<State>()(option->state) + bound.bits() * 0x9e3779b97f4a7c15;
        if (i > 0 && i < options.size() &&
            team_->paths.is_taken(team_->thread, path_.size(), hash)) {
          queue.push_back(option);
          continue;
        }
        path_.push_back(hash);
        team_->paths.show(team_->thread, path_.size(),
                          [&](std::size_t depth) { return path_[depth]; });
        const bool holds = sum_holds(option->state, {option->mover, bound});
        path_.pop_back();
        if (holds) return option;
      }
      return nullptr;
    }

    // All components but the largest are replaced by their values.
    bool sum_holds(const State& state, Claim claim) {
      const auto meets = [&](Game value) {
        return algebra_.at_least(claim.player, value, claim.bound);
      };
      if constexpr (HasGuarantee<R>) {
        if (!meets(guarantee(state, opponent(claim.player)))) return false;
        if (meets(guarantee(state, claim.player))) return true;
      }
      std::optional<State> largest;
      Game rest;
      for_each_term(rules_, algebra_, state, rest, [&](State part) {
        if (!largest) return void(largest = part);
        if (rules_.size(part) > rules_.size(*largest)) std::swap(part, *largest);
        rest = algebra_.add(rest, value_of(part));
      });
      if (!largest) return meets(rest);
      if (!is_lazy(*largest)) return meets(algebra_.add(rest, value_of(*largest)));
      return holds(*largest, {claim.player, algebra_.subtract(claim.bound, rest)});
    }

    bool holds(const State& part, Claim claim) {
      if (const auto known = facts_.holds(algebra_, part, claim)) return *known;
      std::optional<bool> known;
      const bool holds = !is_refuted(
          part, claim, [&] { return (known = facts_.holds(algebra_, part, claim)).has_value(); });
      if (known) return *known;
      facts_.add(part, claim, holds);
      return holds;
    }

    // Whether the opponent wins the position less the bound, moving first. Moves in the bound are
    // tried first if it is hot.
    template <class IsMoot>
    bool is_refuted(const State& part, Claim claim, IsMoot is_moot) {
      const Player mover = opponent(claim.player);
      const auto by_bound = [&] {
        const DepthGuard guard(depth_);
        return std::ranges::any_of(algebra_.options(claim.bound, claim.player),
                                   [&](Game option) { return holds(part, {mover, option}); });
      };
      const Stops stops = algebra_.stops(claim.bound);
      const bool hot = algebra_.gap(stops.left.value, stops.right.value) > 2 * Number::one;
      return (hot && by_bound()) || find_at_least(options_of(part, mover), claim.bound, is_moot) ||
             (!hot && by_bound());
    }

    const R& rules_;
    ValueFacts<State>& facts_;
    Algebra& algebra_;
    ValueSolver<R>& exhaustive_;
    Budget budget_;
    const Team* team_;
    std::vector<std::uint64_t> path_;
    int depth_ = 0;
  };

  // Every thread works on the whole question, and they share what they learn.
  Game together(const State& state) {
    const unsigned threads = context_.limits().threads();
    SearchPaths paths(threads);
    Algebra& first = algebra_of(context_);
    std::atomic<std::uint64_t> bits;
    run_together(threads, [&](unsigned thread, const std::stop_token& stop) {
      const Team team = {paths, stop, thread};
      std::optional<Algebra> algebra;
      ValueSolver<R> exhaustive(rules_, context_);
      try {
        Worker worker(*this, thread == 0 ? first : algebra.emplace(first.limits(), first.store()),
                      thread == 0 ? exhaustive_ : exhaustive, Effort::full, &team);
        bits = worker.value_of_sum(state).bits();
      } catch (const Overtaken&) {
        return;
      }
    });
    return std::bit_cast<Game>(bits.load());
  }

  const R& rules_;
  Context& context_;
  ValueSolver<R> exhaustive_;
  ValueFacts<State> facts_;
};

}  // namespace grundy
