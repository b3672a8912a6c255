#include <algorithm>

#include <grundy/solve/search/sum_solver.hpp>

namespace grundy {

void SumSolver::make_room() {
  if (marks_.size() < sums_.size()) marks_.resize(sums_.size() + sums_.size() / 8, Mark::unseen);
}

Result SumSolver::result(Turn turn) {
  make_room();
  if (!is_solved(turn) && !search(turn)) solve_backwards(turn, false);
  return static_cast<Result>(marks_[turn]);
}

Fate SumSolver::fate(Turn turn) {
  make_room();
  if (fates_.empty() || turn >= vertices_.size() || vertices_[turn] == outside) {
    solve_backwards(turn, true);
  }
  return fates_[vertices_[turn]];
}

// Keeps on the stack only the options that are still unsolved, and none once one is seen to win.
void SumSolver::enter(Turn turn, Ticker& ticker) {
  Frame& frame = frames_.emplace_back(Frame{options_.size(), turn, Result::loss});
  marks_[turn] = Mark::open;
  frame.best = sums_.expand(turn, options_).value_or(Result::loss);
  make_room();
  ticker.tick(1 + options_.size() - frame.start);
  std::size_t kept = frame.start;
  for (std::size_t i = frame.start; i < options_.size() && frame.best != Result::win; ++i) {
    const Turn option = options_[i];
    if (is_solved(option)) {
      frame.best = std::max(frame.best, -static_cast<Result>(marks_[option]));
    } else {
      options_[kept++] = option;
    }
  }
  options_.resize(kept);
}

bool SumSolver::search(Turn root) {
  // An error or a cycle may have cut the last search short.
  for (const Frame& frame : frames_) {
    if (!is_solved(frame.turn)) marks_[frame.turn] = Mark::unseen;
  }
  frames_.clear();
  options_.clear();
  Ticker ticker(limits_, "moves");
  enter(root, ticker);
  while (!frames_.empty()) {
    Frame& frame = frames_.back();
    if (frame.best == Result::win || options_.size() == frame.start) {
      marks_[frame.turn] = static_cast<Mark>(frame.best);
      options_.resize(frame.start);
      frames_.pop_back();
    } else if (const Turn option = options_.back(); is_solved(option)) {
      frame.best = std::max(frame.best, -static_cast<Result>(marks_[option]));
      options_.pop_back();
    } else if (marks_[option] == Mark::open) {
      return false;
    } else {
      enter(option, ticker);
    }
  }
  return true;
}

// Without distances, a turn that is already solved can stand as an end of play.
void SumSolver::solve_backwards(Turn root, bool with_distances) {
  fates_.clear();
  for (const Turn turn : region_) vertices_[turn] = outside;
  region_.clear();
  const auto vertex = [&](Turn turn) {
    if (vertices_.size() <= turn) vertices_.resize(marks_.size(), outside);
    if (vertices_[turn] == outside) {
      region_.push_back(turn);
      vertices_[turn] = static_cast<Vertex>(region_.size() - 1);
    }
    return vertices_[turn];
  };

  std::vector<Vertex> targets;
  std::vector<std::uint32_t> starts = {0};
  std::vector<Result> endings;
  Ticker ticker(limits_, "moves");
  for (vertex(root); endings.size() < region_.size();) {
    const Turn turn = region_[endings.size()];
    endings.push_back(!with_distances && is_solved(turn)
                          ? static_cast<Result>(marks_[turn])
                          : sums_.expand(turn, targets).value_or(Result::draw));
    make_room();
    if (targets.size() >= UINT32_MAX)
      throw LimitError("the game has too many moves to solve backwards");
    for (Vertex& target : std::span(targets).subspan(starts.back())) target = vertex(target);
    ticker.tick(1 + targets.size() - starts.back());
    starts.push_back(static_cast<std::uint32_t>(targets.size()));
  }

  limits_.reserve(sizeof(Vertex) * (targets.size() + 2 * region_.size()));
  const ReversedGraph graph(region_.size(), [&](const auto& add) {
    for (Vertex v = 0; v < region_.size(); ++v) {
      for (std::uint32_t i = starts[v]; i < starts[v + 1]; ++i) add(v, targets[i]);
    }
  });
  std::vector<Fate> fates = retrograde(graph, [&](Vertex v) { return endings[v]; }, limits_);
  for (Vertex v = 0; v < region_.size(); ++v)
    marks_[region_[v]] = static_cast<Mark>(fates[v].result);
  if (with_distances) fates_ = std::move(fates);
}

}  // namespace grundy
