// Visits the states of a move graph so that each comes after all its options, on an explicit stack.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include <grundy/solve/budget.hpp>
#include <grundy/solve/search/move_graph.hpp>

namespace grundy {

struct Options {
  std::span<const StateNumber> left;
  std::span<const StateNumber> right;  // empty unless the game is partizan
  const std::int64_t* points;
  std::optional<Result> ending;  // for Left if there is one, else for Right
};

class Postorder {
 public:
  Postorder(const MoveGraph& graph, bool is_partizan) : graph_(graph), is_partizan_(is_partizan) {}

  // Calls visit(state, options) on each state that `root` leads to and that no earlier call
  // visited. The rules run once for each. Returns false, and stops, if a cycle can be reached.
  template <class Visit>
  bool run(StateNumber root, Budget& budget, Visit visit) {
    unwind(Mark::unseen);  // an error may have cut the last run short
    if (marks_.size() < graph_.size()) marks_.resize(graph_.size());
    if (marks_[root] != Mark::unseen) return marks_[root] == Mark::done;
    enter(root, budget);
    while (!frames_.empty()) {
      Frame& frame = frames_.back();
      const std::span<const StateNumber> entries = std::span(list_.entries).subspan(frame.start);
      if (const std::optional<StateNumber> next = first_unvisited(frame, entries)) {
        if (marks_[*next] != Mark::unseen) return unwind(Mark::loopy), false;
        enter(*next, budget);
        continue;
      }
      const std::int64_t* points =
          list_.points.empty() ? nullptr : list_.points.data() + frame.start;
      visit(frame.state,
            Options{entries.first(frame.left), entries.subspan(frame.left), points, frame.ending});
      marks_[frame.state] = Mark::done;
      list_.entries.resize(frame.start);
      if (points) list_.points.resize(frame.start);
      frames_.pop_back();
    }
    return true;
  }

 private:
  enum class Mark : std::uint8_t { unseen, open, loopy, done };

  struct Frame {
    std::size_t start;  // of its moves in the list
    StateNumber state;
    std::uint32_t left = 0;  // how many of the entries are Left's
    std::uint32_t checked = 0;
    std::optional<Result> ending = {};
    bool goes_backwards = false;
  };

  void enter(StateNumber state, Budget& budget) {
    Frame& frame = frames_.emplace_back(Frame{list_.entries.size(), state});
    marks_[state] = Mark::open;
    frame.ending = graph_.expand(state, Player::left, list_);
    frame.left = static_cast<std::uint32_t>(list_.entries.size() - frame.start);
    if (is_partizan_) {
      const std::optional<Result> ending = graph_.expand(state, Player::right, list_);
      if (!frame.ending) frame.ending = ending;
    }
    if (marks_.size() < graph_.size()) marks_.resize(graph_.size() + graph_.size() / 8);
    budget.spend(64 * (list_.entries.size() - frame.start));
  }

  std::optional<StateNumber> first_unvisited(Frame& frame,
                                             std::span<const StateNumber> entries) const {
    const auto is_pending = [&](StateNumber s) { return s != sum_mark && marks_[s] != Mark::done; };
    const std::size_t count = entries.size();
    std::size_t i = frame.checked;
    if (frame.goes_backwards) {
      while (i < count && !is_pending(entries[count - 1 - i])) ++i;
    } else {
      while (i < count && !is_pending(entries[i])) ++i;
    }
    if (i == count) return std::nullopt;
    // Starting from the larger end would keep a list of moves for each step of the longest play.
    const StateNumber last = entries[count - 1 - (entries.back() == sum_mark)];
    if (!frame.goes_backwards && count > 4 && last != sum_mark &&
        graph_.seems_smaller(last, entries[i])) {
      frame.goes_backwards = true;
      frame.checked = 0;
      return first_unvisited(frame, entries);
    }
    frame.checked = static_cast<std::uint32_t>(i + 1);
    return entries[frame.goes_backwards ? count - 1 - i : i];
  }

  void unwind(Mark mark) {
    for (const Frame& frame : frames_) marks_[frame.state] = mark;
    frames_.clear();
    list_.entries.clear();
    list_.points.clear();
  }

  const MoveGraph& graph_;
  bool is_partizan_;
  std::vector<Mark> marks_;
  std::vector<Frame> frames_;
  MoveList list_;
};

}  // namespace grundy
