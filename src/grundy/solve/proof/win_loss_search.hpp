// Who wins a sum of short games in normal play, by depth-first search.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include <grundy/base/context.hpp>
#include <grundy/solve/proof/scout.hpp>
#include <grundy/solve/proof/space.hpp>

namespace grundy::proof {

struct Summands {
  std::vector<Placed<PartizanSpace>> states;
  std::vector<Game> values;
};

// The context's search, which remembers what it has found from one question to the next. Any of its
// functions may throw Unsuited.
class WinLossSearch {
 public:
  explicit WinLossSearch(Context& context);
  ~WinLossSearch();

  // Begins a question. Past that many nodes in all, wins() throws TooLarge.
  void start(std::uint64_t most_nodes = unlimited_nodes);

  bool wins(const Summands& summands, Player mover);

  // Whether the mover loses for a reason that takes no search.
  bool evidently_loses(const Summands& summands, Player mover);

  // How soon to try the player's move to this sum; the same on every run.
  int promise(const Summands& summands, Player player);

 private:
  struct Inner;

  std::unique_ptr<Inner> inner_;
};

}  // namespace grundy::proof
