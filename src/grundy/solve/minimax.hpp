// Exact scores by alpha-beta with null windows: each search asks only whether the score reaches a
// threshold, and a few such searches, sharing one table, close in on it.
#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <mutex>
#include <optional>
#include <vector>

#include <grundy/base/together.hpp>
#include <grundy/solve/game_tree.hpp>
#include <grundy/solve/search_paths.hpp>
#include <grundy/solve/transposition_table.hpp>

namespace grundy {

template <GameTree Tree>
class Minimax {
 public:
  using Node = typename Tree::Node;
  using Points = typename Tree::Points;

  // The tree and the limits must outlive the solver.
  Minimax(const Tree& tree, Limits& limits)
      : tree_(tree), limits_(limits), table_(limits, patience) {}

  bool reaches(const Node& node, Points threshold) { return *test(node, threshold) >= threshold; }

  // The same, or nothing if it takes much more than `most_nodes` to tell.
  std::optional<bool> reaches_within(const Node& node, Points threshold, std::uint64_t most_nodes) {
    const std::optional<Points> bound = test(node, threshold, most_nodes);
    return bound ? std::optional(*bound >= threshold) : std::nullopt;
  }

  Points score(const Node& node) {
    auto [lower, upper] = tree_.bounds(node);
    while (lower < upper) {
      // A threshold far from 0 is quick to settle, so the ends of the range go first.
      Points threshold = lower + (upper - lower) / 2;
      threshold = threshold <= 0 ? std::min(threshold, lower / 2) : std::max(threshold, upper / 2);
      threshold = std::clamp<Points>(threshold + 1, lower + 1, upper);
      const Points bound = *test(node, threshold);
      (bound >= threshold ? lower : upper) = bound;
    }
    return lower;
  }

 private:
  using Stored = typename Tree::Stored;

  // Most entries save only a few nodes, less than a larger table costs in cache misses.
  static constexpr double patience = 16;

  // Beyond any score, with room left to add a gain.
  static constexpr Stored infinity = std::numeric_limits<Stored>::max() / 4 * 3;

  struct Entry {
    Stored lower = -infinity;
    Stored upper = infinity;
  };

  using Table = TranspositionTable<decltype(std::declval<Tree>().key(std::declval<Node>())), Entry>;

  class Search;

  // A lower bound of the score if that reaches the threshold, and otherwise an upper bound.
  std::optional<Points> test(const Node& node, Points threshold,
                             std::uint64_t most_nodes = std::numeric_limits<std::uint64_t>::max()) {
    const auto [lower, upper] = tree_.bounds(node);
    if (lower >= threshold) return lower;
    if (upper < threshold) return upper;
    constexpr std::uint64_t nodes_before_threads = 10'000;
    const unsigned threads = requires { Tree::is_single_threaded; } ? 1 : limits_.threads();
    const std::uint64_t alone =
        threads == 1 ? most_nodes : std::min(most_nodes, nodes_before_threads);
    std::optional<Points> bound = Search(*this).run(node, threshold, alone, {});
    if (bound || alone == most_nodes) return bound;
    SearchPaths paths(threads);
    std::once_flag first;
    run_together(threads, [&](unsigned thread, const std::stop_token& stop) {
      const auto found = Search(*this, &paths, thread).run(node, threshold, most_nodes, stop);
      if (found) std::call_once(first, [&] { bound = found; });
    });
    return bound;
  }

  const Tree& tree_;
  Limits& limits_;
  Table table_;
  std::atomic<std::uint64_t> nodes_ = 0;  // for progress
};

// One thread's depth-first search, on an explicit stack.
template <GameTree Tree>
class Minimax<Tree>::Search {
 public:
  explicit Search(Minimax& solver, SearchPaths* paths = nullptr, unsigned thread = 0)
      : solver_(solver), table_(solver.table_), paths_(paths), thread_(thread) {}

  // The bound that test() promises; nothing if the search was stopped first.
  std::optional<Points> run(const Node& root, Points threshold, std::uint64_t most_nodes,
                            const std::stop_token& stop) {
    moves_.push_back({root, Table::address(solver_.tree_.key(root)), 0, 0, false});
    std::optional<Points> bound = open(0, threshold, true);
    for (std::uint64_t next_check = interval; !frames_.empty();) {
      Frame& frame = frames_.back();
      if (bound) frame.best = std::max<Points>(frame.best, moves_[frame.next++].gain - *bound);
      if (frame.best >= frame.threshold || frame.next == moves_.size()) {
        bound = close();
      } else if (nodes_ < next_check) [[likely]] {
        bound = open_next(frame);
      } else {
        next_check += interval;
        solver_.limits_.report("positions", solver_.nodes_ += interval);
        if (nodes_ > most_nodes || stop.stop_requested()) return std::nullopt;
        bound = paths_ ? catch_up() : std::nullopt;
      }
    }
    return bound;
  }

 private:
  static constexpr std::uint64_t interval = 512;
  static constexpr Points worst = -infinity;

  struct Move {
    Node node;
    typename Table::Address address;
    Points gain;
    int priority;
    bool put_off;
  };

  // A node being searched. Its moves are those from `first` to the next frame's, or to the end.
  struct Frame {
    std::size_t self;
    std::size_t first;
    std::size_t next;
    Points threshold;
    Points best;
    std::uint64_t nodes_before;
    bool has_put_off = false;
  };

  std::optional<Points> recall(const Move& move, Points threshold) const {
    const auto entry = table_.find(move.address);
    if (entry && entry->lower >= threshold) return entry->lower;
    if (entry && entry->upper < threshold) return entry->upper;
    return std::nullopt;
  }

  // Whether a frame has gone past its best move, and so will likely have to search them all. Only
  // then are other threads sent to its other moves.
  static bool is_split(const Frame& frame) { return frame.next > frame.first || frame.has_put_off; }

  std::optional<Points> open_next(Frame& frame) {
    const bool eldest = frame.next == frame.first;
    while (paths_ && !moves_[frame.next].put_off &&
           paths_->is_taken(thread_, frames_.size(), moves_[frame.next].address.hash)) {
      moves_[frame.next].put_off = frame.has_put_off = true;
      std::rotate(moves_.begin() + frame.next, moves_.begin() + frame.next + 1, moves_.end());
    }
    return open(frame.next, moves_[frame.next].gain - frame.threshold + 1, !eldest);
  }

  // Gives the node's bound if the table has it, and otherwise pushes its frame. The frame holds
  // only the moves that neither their static bounds nor their table entries settle.
  std::optional<Points> open(std::size_t self, Points threshold, bool may_be_known) {
    if (may_be_known) {
      if (const auto bound = recall(moves_[self], threshold)) return bound;
    }
    const std::size_t first = moves_.size();
    Points best = worst;
    const auto settles = [&](Points gain, Points lower, Points upper) {
      const bool wins = gain - upper >= threshold;
      if (!wins && gain - lower >= threshold) return false;
      best = std::max<Points>(best, gain - (wins ? upper : lower));
      return true;
    };
    const Node node = moves_[self].node;
    solver_.tree_.candidates(node, [&](const Candidate<Node, Points>& move) {
      if (settles(move.gain, move.bounds.lower, move.bounds.upper)) return;
      const auto address = Table::address(solver_.tree_.key(move.node));
      table_.prefetch(address);
      moves_.push_back({move.node, address, move.gain, move.priority, false});
    });
    std::size_t kept = first;
    for (std::size_t i = first; i < moves_.size() && best < threshold; ++i) {
      const Move move = moves_[i];
      const auto entry = table_.find(move.address);
      if (entry && settles(move.gain, entry->lower, entry->upper)) continue;
      std::size_t place = kept++;
      for (; place > first && moves_[place - 1].priority < move.priority; --place) {
        moves_[place] = moves_[place - 1];
      }
      moves_[place] = move;
    }
    moves_.erase(moves_.begin() + kept, moves_.end());
    frames_.push_back({self, first, first, threshold, best, nodes_++});
    return std::nullopt;
  }

  Points close() {
    const Frame frame = frames_.back();
    table_.update(moves_[frame.self].address, nodes_ - frame.nodes_before, [&](Entry& entry) {
      (frame.best >= frame.threshold ? entry.lower : entry.upper) = static_cast<Stored>(frame.best);
    });
    unwind(frames_.size() - 1);
    return frame.best;
  }

  void unwind(std::size_t depth) {
    moves_.erase(moves_.begin() + frames_[depth].first, moves_.end());
    frames_.erase(frames_.begin() + depth, frames_.end());
  }

  // Abandons what another thread has settled meanwhile, and shows where this one is.
  std::optional<Points> catch_up() {
    const auto on_path = [&](std::size_t depth) -> const Move& {
      return moves_[frames_[depth].self];
    };
    std::optional<Points> bound;
    for (std::size_t depth = 0; depth < std::min(frames_.size(), SearchPaths::max_depth); ++depth) {
      bound = recall(on_path(depth), frames_[depth].threshold);
      // Two threads may have entered a move before either showed it. The first to notice leaves.
      const bool is_crowded = depth > 0 && !on_path(depth).put_off &&
                              paths_->is_taken(thread_, depth, on_path(depth).address.hash);
      if (bound || is_crowded) unwind(depth);
    }
    paths_->show(thread_, frames_.size(), [&](std::size_t depth) {
      return depth > 0 && is_split(frames_[depth - 1]) ? on_path(depth).address.hash : 0;
    });
    return bound;
  }

  Minimax& solver_;
  Table& table_;
  SearchPaths* paths_;
  unsigned thread_;
  std::vector<Move> moves_;
  std::vector<Frame> frames_;
  std::uint64_t nodes_ = 0;
};

}  // namespace grundy
