#include <algorithm>
#include <deque>
#include <utility>

#include <grundy/base/error.hpp>
#include <grundy/solve/proof/sum_table.hpp>
#include <grundy/solve/proof/win_loss_search.hpp>

namespace grundy::proof {
namespace {

// One thread's search.
class Searcher {
 public:
  Searcher(Algebra& algebra, SumTable& table) : sums_(algebra), table_(table) {}

  Sums& sums() { return sums_; }

  Sum sum_of(const Summands& summands) {
    Sum sum;
    for (const auto& [space, state] : summands.states) sums_.add(sum, *space, state);
    for (const Game value : summands.values) sums_.add(sum, value);
    return sum;
  }

  bool wins(Scout& scout, const Summands& summands, Player mover) {
    scout_ = &scout;
    Child root;
    root.sum = sum_of(summands);
    sums_.combine_values(root.sum);
    if (const auto result = prepare(root, mover)) return *result;
    if (root.key.length() == 0) throw Unsuited{};
    return wins(root, mover);
  }

  // Among moves that keep the same lead, those to simpler sums are sooner proved or refuted.
  int promise(const Sum& sum, Player player, bool by_weight) {
    int cost = 0;
    for (const Term& term : sum.terms) cost += term.size * (8 + 2 * term.size);
    return sums_.lead(sum, player, by_weight) - cost;
  }

 private:
  // A move in item `item` of a sum, counting the terms, then the shapes, then the offset.
  struct Step {
    std::uint32_t item;
    std::uint32_t option;
  };

  struct Child {
    Sum sum;
    std::uint64_t hash;
    SumKey key;
  };

  struct Ranked {
    int promise;
    std::uint32_t child;
  };

  struct Frame {
    std::vector<Step> steps;
    std::vector<Packed> options;  // of the terms, whose steps come first
    std::vector<int> gains;
    std::vector<Child> children = std::vector<Child>(1);
    std::vector<Ranked> ranking;
    Bound opponents_least = 0;
  };

  // Gives the mover's result if it is evident, and otherwise makes the key.
  std::optional<bool> prepare(Child& child, Player mover) {
    if (const auto result = sums_.evident_result(child.sum, mover)) return result;
    child.key.assign(child.sum, mover);
    child.hash = table_.prefetch(child.key);
    return std::nullopt;
  }

  bool wins(const Child& here, Player mover) {
    if (const auto known = table_.find(here.key)) return *known;
    const auto is_settled = [&] { return table_.find(here.key).has_value(); };
    if (frames_.size() == scout_->depth()) frames_.push_back(std::make_unique<Frame>());
    Frame& frame = *frames_[scout_->depth()];
    const Scout::Node node(*scout_, here.hash, is_settled);
    const Sum& sum = here.sum;
    list_steps(sum, mover, frame);
    // Where the mover wins, the likeliest move mostly does it, and the others need not be made.
    const bool guesses = !sum.terms.empty() && !sum.terms[0].space->traits.looks_ahead;
    const bool result = (guesses && likeliest_step_wins(sum, mover, frame)) ||
                        look_ahead(sum, mover, frame) || some_child_loses(mover, frame, guesses);
    table_.store(here.key, result, node.nodes());
    return result;
  }

  // By the number avoidance theorem, a number need be moved in only if no other value is beside it.
  void list_steps(const Sum& sum, Player mover, Frame& frame) {
    frame.steps.clear();
    frame.options.clear();
    frame.opponents_least = sums_.least(sum, opponent(mover));
    std::uint32_t item = 0;
    for (const Term& term : sum.terms) {
      term.space->options(term.state, mover, frame.options);
      for (std::uint32_t i = frame.steps.size(); i < frame.options.size(); ++i) {
        frame.steps.push_back({item, i});
      }
      ++item;
    }
    for (const Profile* shape : sum.shapes) {
      for (std::uint32_t i = 0; i < shape->options[index(mover)].size(); ++i) {
        frame.steps.push_back({item, i});
      }
      ++item;
    }
    if (sum.shapes.empty() && move_in_number(sum.offset, mover)) frame.steps.push_back({item, 0});
  }

  // A move in a value gains about its temperature.
  void estimate_gains(const Sum& sum, Player mover, Frame& frame) {
    frame.gains.resize(frame.steps.size());
    std::size_t first = 0;
    for (std::size_t item = 0; item < sum.terms.size(); ++item) {
      std::size_t end = first;
      while (end < frame.options.size() && frame.steps[end].item == item) ++end;
      const auto gains = std::span(frame.gains).subspan(first, end - first);
      sum.terms[item].space->leads(std::span(frame.options).subspan(first, end - first), mover,
                                   gains);
      for (int& gain : gains) gain -= sum.terms[item].lead[index(mover)];
      first = end;
    }
    for (const Profile* shape : sum.shapes) {
      for (const auto& [offset, next] : shape->options[index(mover)]) {
        const int mean = sums_.profiles().estimate(offset) + (next ? next->mean : 0);
        frame.gains[first++] = sign(mover) * (mean - shape->mean);
      }
    }
    if (first < frame.gains.size()) frame.gains[first] = -2 * move_worth;
  }

  // Searches the move that gains most, and takes it off the list.
  bool likeliest_step_wins(const Sum& sum, Player mover, Frame& frame) {
    if (frame.steps.empty()) return false;
    estimate_gains(sum, mover, frame);
    const auto best =
        frame.steps.begin() + (std::ranges::max_element(frame.gains) - frame.gains.begin());
    const auto result = make(sum, *best, mover, frame, frame.children[0]);
    frame.steps.erase(best);
    return !(result ? *result : wins(frame.children[0], opponent(mover)));
  }

  std::optional<Number> move_in_number(Number x, Player mover) {
    if (x.is_small()) {
      const std::int32_t step = x.bits % Number::one != 0 ? x.bits & -x.bits : Number::one;
      if (step == Number::one && sign(mover) * std::int64_t{x.bits} <= 0) return std::nullopt;
      return sums_.algebra().subtract(x, {sign(mover) * step});
    }
    const Games options = sums_.algebra().options({x, {}}, mover);
    return options.empty() ? std::nullopt : std::optional(options[0].offset);
  }

  // Whether the player wins by starting in `state`, which stands in place of the term in a sum that
  // is worth `least` to her.
  static bool meets_threat(const Term& term, const Packed& state, Player player, Bound least) {
    const int threat = term.space->threat(state, player);
    return threat != no_bound && least - term.least[index(player)] + threat * bound_of_one >= 0;
  }

  // Makes the move, and gives the opponent's result if it is evident.
  std::optional<bool> make(const Sum& sum, Step step, Player mover, Frame& frame, Child& child) {
    const bool is_in_term = step.item < sum.terms.size();
    if (is_in_term && meets_threat(sum.terms[step.item], frame.options[step.option],
                                   opponent(mover), frame.opponents_least)) {
      return true;
    }
    Sum& next = child.sum = sum;
    if (is_in_term) {
      next.terms.erase(next.terms.begin() + step.item);
      sums_.add(next, *sum.terms[step.item].space, frame.options[step.option]);
    } else if (const std::size_t i = step.item - sum.terms.size(); i < sum.shapes.size()) {
      next.shapes.erase(next.shapes.begin() + i);
      sums_.add(next, sum.shapes[i]->options[index(mover)][step.option]);
    } else {
      next.offset = *move_in_number(sum.offset, mover);
    }
    if (step.item > 0 && !next.terms.empty() &&
        meets_threat(next.terms[0], next.terms[0].state, opponent(mover),
                     sums_.least(next, opponent(mover)))) {
      return true;
    }
    sums_.combine_values(next);
    return prepare(child, opponent(mover));
  }

  // Makes every move, drops those known to lose and ranks the others, unless one is known to win.
  bool look_ahead(const Sum& sum, Player mover, Frame& frame) {
    if (frame.children.size() < frame.steps.size()) frame.children.resize(frame.steps.size());
    std::uint32_t made = 0;
    for (const Step step : frame.steps) {
      const auto result = make(sum, step, mover, frame, frame.children[made]);
      if (result == false) return true;
      made += !result;
    }
    frame.ranking.clear();
    const bool by_weight = Sums::is_all_small(sum);
    for (std::uint32_t i = 0; i < made; ++i) {
      const auto known = table_.find(frame.children[i].key);
      if (known == false) return true;
      if (!known) frame.ranking.push_back({promise(frame.children[i].sum, mover, by_weight), i});
    }
    std::ranges::sort(frame.ranking, std::greater(), &Ranked::promise);
    return false;
  }

  // Once one move has failed, any that another thread is searching is put off to the end.
  bool some_child_loses(Player mover, Frame& frame, bool has_failed) {
    std::vector<Ranked>& ranking = frame.ranking;
    for (std::size_t i = 0, count = ranking.size(); i < ranking.size(); ++i) {
      const Child& child = frame.children[ranking[i].child];
      if ((has_failed || i > 0) && i < count && scout_->is_taken(child.hash)) {
        ranking.push_back(ranking[i]);
      } else if (!wins(child, opponent(mover))) {
        return true;
      }
    }
    return false;
  }

  Sums sums_;
  SumTable& table_;
  Scout* scout_ = nullptr;
  std::vector<std::unique_ptr<Frame>> frames_;
};

}  // namespace

struct WinLossSearch::Inner {
  explicit Inner(Context& owner) : context(owner), table(owner.limits()) {
    searchers.emplace_back(algebra_of(context), table);
  }

  // The first thread's searcher, once the spaces have their names.
  Searcher& meet(const Summands& summands) {
    for (const auto& placed : summands.states) {
      if (placed.space->id != 0) continue;
      if (spaces == SumKey::max_space_id) throw LimitError("too many games have been searched");
      placed.space->id = ++spaces;
    }
    return searchers[0];
  }

  Context& context;
  SumTable table;
  std::deque<Algebra> algebras;  // of the other threads
  std::deque<Searcher> searchers;
  std::uint32_t spaces = 0;
  std::uint64_t nodes = 0;
  std::uint64_t most_nodes = unlimited_nodes;
};

WinLossSearch::WinLossSearch(Context& context) : inner_(std::make_unique<Inner>(context)) {}
WinLossSearch::~WinLossSearch() = default;

void WinLossSearch::start(std::uint64_t most_nodes) {
  inner_->nodes = 0;
  inner_->most_nodes = most_nodes;
}

bool WinLossSearch::wins(const Summands& summands, Player mover) {
  Inner& inner = *inner_;
  inner.meet(summands);
  Limits& limits = inner.context.limits();
  const bool is_shared = std::ranges::all_of(
      summands.states, [](const auto& placed) { return placed.space->traits.is_shared; });
  const unsigned threads = is_shared ? limits.threads() : 1;
  while (inner.searchers.size() < threads) {
    inner.searchers.emplace_back(
        inner.algebras.emplace_back(inner.context.limits(), algebra_of(inner.context).store()),
        inner.table);
  }
  return Scout::run(limits, threads, inner.nodes, inner.most_nodes, [&](Scout& scout) -> unsigned {
    return inner.searchers[scout.thread()].wins(scout, summands, mover);
  });
}

bool WinLossSearch::evidently_loses(const Summands& summands, Player mover) {
  Searcher& searcher = inner_->meet(summands);
  return searcher.sums().evident_result(searcher.sum_of(summands), mover) == false;
}

int WinLossSearch::promise(const Summands& summands, Player player) {
  Searcher& searcher = inner_->meet(summands);
  const Sum sum = searcher.sum_of(summands);
  if (const auto result = searcher.sums().evident_result(sum, opponent(player))) {
    return *result ? std::numeric_limits<int>::min() : std::numeric_limits<int>::max();
  }
  return searcher.promise(sum, player, Sums::is_all_small(sum));
}

}  // namespace grundy::proof
