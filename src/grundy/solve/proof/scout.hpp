// One thread's way through a recursive search: its limits, its progress, and its dealings with the
// other threads. All of them search the same question, and share what they find through the table.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <stop_token>
#include <vector>

#include <grundy/base/function_ref.hpp>
#include <grundy/base/limits.hpp>
#include <grundy/solve/proof/space.hpp>
#include <grundy/solve/search_paths.hpp>

namespace grundy::proof {

inline constexpr std::uint64_t unlimited_nodes = std::numeric_limits<std::uint64_t>::max();

class Scout {
 public:
  // Runs answer(scout) until one thread has finished it. It may be abandoned and begun again at any
  // node. Threads join in only once the search has proved long. With a limit on the nodes none do,
  // and reaching it throws TooLarge. `nodes` is the count so far, which is shown as progress.
  static unsigned run(Limits& limits, unsigned threads, std::uint64_t& nodes,
                      std::uint64_t most_nodes, FunctionRef<unsigned(Scout&)> answer);

  // A node of the search, for as long as it is being searched. is_settled() says whether the table
  // now has its answer.
  class Node {
   public:
    Node(Scout& scout, std::uint64_t hash, FunctionRef<bool()> is_settled)
        : scout_(scout), hash_(hash), is_settled_(is_settled), first_(scout.nodes_) {
      if (scout.path_.size() == max_depth) throw Unsuited{};
      scout.path_.push_back(this);
      if (++scout.nodes_ % interval == 0) scout.look_around();
    }
    Node(const Node&) = delete;
    Node& operator=(const Node&) = delete;
    ~Node() { scout_.path_.pop_back(); }

    std::uint64_t nodes() const { return scout_.nodes_ - first_; }

   private:
    friend class Scout;

    Scout& scout_;
    std::uint64_t hash_;
    FunctionRef<bool()> is_settled_;
    std::uint64_t first_;
  };

  unsigned thread() const { return thread_; }
  std::size_t depth() const { return path_.size(); }
  bool is_alone() const { return !team_.paths; }

  // Whether another thread is in this child of the current node.
  bool is_taken(std::uint64_t hash) const {
    return team_.paths && team_.paths->is_taken(thread_, path_.size(), hash);
  }

 private:
  static constexpr std::size_t max_depth = 500;
  static constexpr std::uint64_t interval = 128;

  struct Team {
    Limits& limits;
    std::atomic<std::uint64_t> nodes;
    std::uint64_t last_node;
    SearchPaths* paths = nullptr;
  };

  Scout(Team& team, unsigned thread, std::stop_token stop);

  void look_around();

  Team& team_;
  unsigned thread_;
  std::stop_token stop_;
  std::uint64_t nodes_ = 0;
  std::vector<const Node*> path_;
};

}  // namespace grundy::proof
