#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include <grundy/algebra/operators.hpp>
#include <grundy/games/graph/coloured_hackenbush.hpp>
#include <grundy/games/graph/disjoint_sets.hpp>
#include <grundy/solve/ruleset_part.hpp>

namespace grundy {
namespace {

Colour colour_of(Player player) { return player == Player::left ? Colour::blue : Colour::red; }

// An edge of a tree, which carries all that stands on `top`. A loop carries nothing.
struct Branch {
  std::uint32_t edge;
  Vertex bottom;
  Vertex top;
};

// The branches, each before the one that carries it; nothing if there is a cycle other than a loop.
std::optional<std::vector<Branch>> as_tree(const HackenbushPicture& picture, const EdgeSet& edges) {
  struct Ends {
    std::uint32_t count = 0;
    std::uint32_t edges = 0;  // the XOR of their indices, which is the edge if there is one
  };
  std::vector<Ends> ends(picture.vertex_count());
  std::vector<Branch> branches;
  for (std::uint32_t i = 0; i < edges.bits.size(); ++i) {
    if (!edges.bits[i]) continue;
    const Edge edge = picture.edge(i);
    if (edge.a == edge.b) {
      branches.push_back({i, edge.a, no_vertex});
      continue;
    }
    for (const Vertex v : {edge.a, edge.b}) ends[v] = {ends[v].count + 1, ends[v].edges ^ i};
  }
  for (Vertex start = 0; start < ends.size(); ++start) {
    for (Vertex top = start; top != picture.ground() && ends[top].count == 1;) {
      const std::uint32_t i = std::exchange(ends[top], {}).edges;
      const Vertex bottom = picture.edge(i).a ^ picture.edge(i).b ^ top;
      ends[bottom] = {ends[bottom].count - 1, ends[bottom].edges ^ i};
      branches.push_back({i, bottom, top});
      top = bottom;
    }
  }
  if (branches.size() != edges.bits.count()) return std::nullopt;
  return branches;
}

// Gives each vertex a T, by carry(T of a branch's bottom, its edge, T of its top); returns the
// ground's.
template <class T, class Carry>
T fold(const std::vector<Branch>& branches, Vertex ground, Carry carry) {
  boost::unordered_flat_map<Vertex, T> waiting;
  for (const Branch& branch : branches) {
    T load = {};
    if (const auto found = waiting.find(branch.top); found != waiting.end()) {
      load = std::move(found->second);
      waiting.erase(found);
    }
    carry(waiting[branch.bottom], branch.edge, load);
  }
  return std::move(waiting[ground]);
}

// x on a blue edge is (x + n) / 2^(n-1), for the least n >= 1 with x + n > 1.
Dyadic carried(Colour colour, const Dyadic& x) {
  if (colour == Colour::red) return -carried(Colour::blue, -x);
  const Integer n = std::max<Integer>(1, (1 - x).floor() + 1);
  const Dyadic top = x + n;
  return {top.numerator(), top.exponent() + static_cast<std::size_t>(n - 1)};
}

struct ColouredHackenbush {
  using State = EdgeSet;
  using Move = std::size_t;

  // In a red-blue tree a best cut comes first, since trying each would take quadratic time.
  template <class Visit>
  void moves(const State& edges, Player player, Visit&& visit) const {
    const std::optional<Move> best = best_cut(edges, player);
    if (best) visit(*best);
    for (Move i = 0; i < edges.bits.size(); ++i) {
      if (edges.bits[i] && i != best && colour(i) != colour_of(opponent(player))) visit(i);
    }
  }

  State play(const State& edges, Move move) const { return picture.cut(edges, move); }

  // Parts that meet only at the ground are independent. The trees among them stay together, since
  // value() takes any number of them in one pass.
  template <class Visit>
  void split(const State& edges, Visit&& visit) const {
    DisjointSets joined(picture.vertex_count());
    std::vector<std::uint32_t> ground_edges(picture.vertex_count());
    std::vector<Vertex> on_cycle;
    for_each_edge(edges, [&](Move /*i*/, Vertex a, Vertex b) {
      if (a == b) return;
      if (b == picture.ground()) {
        ++ground_edges[a];
      } else if (a = joined.find(a), b = joined.find(b); a == b) {
        on_cycle.push_back(a);
      } else {
        joined.attach(std::max(a, b), std::min(a, b));
      }
    });
    for (Vertex v = 0; v < ground_edges.size(); ++v) {
      const Vertex root = joined.find(v);
      if (root != v) ground_edges[root] += ground_edges[v];
      if (ground_edges[root] > 1) on_cycle.push_back(root);
    }
    for (Vertex& v : on_cycle) v = joined.find(v);
    std::ranges::sort(on_cycle);
    on_cycle.erase(std::unique(on_cycle.begin(), on_cycle.end()), on_cycle.end());
    State trees = edges;
    for (const Vertex root : on_cycle) {
      State part = {boost::dynamic_bitset<>(edges.bits.size())};
      for_each_edge(edges,
                    [&](Move i, Vertex a, Vertex /*b*/) { part.bits[i] = joined.find(a) == root; });
      trees.bits -= part.bits;
      visit(part);
    }
    if (trees.bits.any()) visit(trees);
  }

  // The colon principle: a branch is the ordinal sum of its edge and the sum of what it carries.
  std::optional<Game> value(Algebra& algebra, const State& edges) const {
    const auto tree = as_tree(picture, edges);
    if (!tree) return std::nullopt;
    Ticker ticker(algebra.limits(), "edges");
    if (is_red_blue(*tree)) {
      return algebra.number(
          fold<Dyadic>(*tree, picture.ground(), [&](Dyadic& sum, Move i, const Dyadic& load) {
            ticker.tick();
            sum = sum + carried(colour(i), load);
          }));
    }
    return fold<Game>(*tree, picture.ground(), [&](Game& sum, Move i, Game load) {
      ticker.tick();
      if (colour(i) == Colour::green) {
        sum = algebra.add(sum, ordinal_sum(algebra, star, load));
      } else if (const auto x = algebra.as_number(load)) {
        sum = algebra.add(sum, algebra.number(carried(colour(i), *x)));
      } else {
        const Game edge = algebra.integer(colour(i) == Colour::blue ? 1 : -1);
        sum = algebra.add(sum, ordinal_sum(algebra, edge, load));
      }
    });
  }

  std::string expression(const State& edges) const { return picture.expression(edges); }
  std::string describe(const State& /*edges*/, Move move) const {
    return picture.describe_cut(move);
  }

  Colour colour(Move edge) const { return picture.graph().colour(edge); }

  // Visits the index and the ends of each edge, with the ground never first unless it is both.
  template <class Visit>
  void for_each_edge(const State& edges, Visit visit) const {
    for (Move i = edges.bits.find_first(); i < edges.bits.size(); i = edges.bits.find_next(i)) {
      auto [a, b] = picture.edge(i);
      if (a == picture.ground()) std::swap(a, b);
      visit(i, a, b);
    }
  }

  bool is_red_blue(const std::vector<Branch>& tree) const {
    return std::ranges::none_of(tree, [&](Branch b) { return colour(b.edge) == Colour::green; });
  }

  // Carrying keeps the order of numbers, so the best cut of a branch is the best cut of its load.
  std::optional<Move> best_cut(const State& edges, Player player) const {
    const auto tree = as_tree(picture, edges);
    if (!tree || !is_red_blue(*tree)) return std::nullopt;
    struct Load {
      Dyadic value;
      std::optional<Move> cut;
      Dyadic change;  // what the cut adds to the value
    };
    const auto carry = [&](Load& sum, Move i, const Load& load) {
      const Dyadic value = carried(colour(i), load.value);
      sum.value = sum.value + value;
      if (!load.cut && colour(i) != colour_of(player)) return;
      const Dyadic change = (load.cut ? carried(colour(i), load.value + load.change) : 0) - value;
      if (sum.cut && (player == Player::left ? change <= sum.change : change >= sum.change)) return;
      sum.cut = load.cut.value_or(i);
      sum.change = change;
    };
    return fold<Load>(*tree, picture.ground(), carry).cut;
  }

  HackenbushPicture picture;
};

}  // namespace

Position coloured_hackenbush(HackenbushPicture picture) {
  EdgeSet standing = picture.grounded(picture.all_edges());
  return make_position(ColouredHackenbush{std::move(picture)}, std::move(standing));
}

}  // namespace grundy
