#include <algorithm>
#include <array>
#include <utility>

#include <boost/container_hash/hash.hpp>
#include <boost/unordered/unordered_flat_set.hpp>

#include <grundy/games/graph/digraph.hpp>
#include <grundy/solve/best_moves.hpp>
#include <grundy/solve/part.hpp>
#include <grundy/solve/solver_cache.hpp>

namespace grundy {
namespace {

// What is known of every vertex at once. Each table is made when it is first needed.
class Tables {
 public:
  Tables(const Graph& graph, Context& context) : graph_(graph), limits_(context.limits()) {}

  // In order, and each once. The first few come from a scan, which is quicker than indexing.
  std::vector<Vertex> options(Vertex from) {
    constexpr int most_scans = 6;
    std::vector<Vertex> found;
    if (++scans_ <= most_scans) {
      for (const Edge arc : graph_.edges) {
        if (arc.a == from) found.push_back(arc.b);
      }
    } else {
      if (successors_.size() == 0)
        successors_.assign(graph_.labels.size(), [&](const auto& add) { for_each_arc(add); });
      found.assign(successors_[from].begin(), successors_[from].end());
    }
    std::ranges::sort(found);
    found.erase(std::unique(found.begin(), found.end()), found.end());
    return found;
  }

  const std::vector<Fate>& fates(Play play) {
    std::vector<Fate>& fates = fates_[play == Play::misere];
    if (fates.empty()) {
      fates = retrograde(
          reversed(), [&](Vertex /*end*/) { return win_if(play == Play::misere); }, limits_);
    }
    return fates;
  }

  bool is_loopy(Vertex vertex) {
    if (is_loopy_.empty()) is_loopy_ = reaches_cycle(reversed(), limits_);
    return is_loopy_[vertex];
  }

  ExtendedValue value(Vertex vertex) {
    if (!values_) values_.emplace(reversed(), limits_);
    ExtendedValue value = values_->at(vertex, {});
    return value.type == ExtendedValue::Type::finite ? value : values_->at(vertex, options(vertex));
  }

 private:
  void for_each_arc(const auto& add) const {
    for (const Edge arc : graph_.edges) add(arc.a, arc.b);
  }

  const ReversedGraph& reversed() {
    if (!reversed_) {
      limits_.reserve(sizeof(Vertex) * (graph_.edges.size() + 2 * graph_.labels.size()));
      reversed_.emplace(graph_.labels.size(), [&](const auto& add) { for_each_arc(add); });
    }
    return *reversed_;
  }

  const Graph& graph_;
  Limits& limits_;
  std::size_t scans_ = 0;
  Adjacency successors_;
  std::optional<ReversedGraph> reversed_;
  std::array<std::vector<Fate>, 2> fates_;
  std::vector<bool> is_loopy_;
  std::optional<GeneralisedValues> values_;
};

class Digraph final : public Part {
 public:
  Digraph(std::shared_ptr<const Graph> graph, std::vector<Vertex> tokens)
      : graph_(std::move(graph)), tokens_(std::move(tokens)) {}

  Kind kind() const override { return Kind::impartial; }

  std::string expression() const override {
    std::string text = "digraph(" + graph_->edges_text([](std::size_t /*arc*/) { return true; });
    for (const Vertex token : tokens_) text += ", " + graph_->labels.text(token);
    return text + ")";
  }

  void moves(Context& context, Player /*player*/, MoveVisitor visit) const override {
    each_move(context, [&](const MoveRef& move, Vertex /*to*/) { visit(move); });
  }

  std::size_t hash() const override { return boost::hash_value(tokens_); }

  bool equals(const Part& other) const override {
    const auto* same = dynamic_cast<const Digraph*>(&other);
    return same && graph_ == same->graph_ && tokens_ == same->tokens_;
  }

  Position components() const override {
    Position sum;
    for (const Vertex token : tokens_)
      sum += Position(std::make_shared<Digraph>(graph_, std::vector{token}));
    return sum;
  }

  std::optional<Verdict> decide(Context& context, const Query& query) const override {
    if (tokens_.size() != 1) return std::nullopt;
    const auto known = tables(context);
    const std::vector<Fate>& fates = known->fates(query.play);
    return verdict_from_fates(
        context, query, fates[tokens_[0]], "retrograde analysis", [&](const auto& visit) {
          each_move(context, [&](const MoveRef& move, Vertex to) { visit(move, fates[to]); });
        });
  }

  Course course(Context& context) const override {
    const auto known = tables(context);
    const bool is_loopy =
        std::ranges::any_of(tokens_, [&](Vertex v) { return known->is_loopy(v); });
    return is_loopy ? Course::loopy : Course::short_game;
  }

  std::vector<ExtendedValue> extended_values(Context& context) const override {
    const auto known = tables(context);
    std::vector<ExtendedValue> values(tokens_.size());
    std::ranges::transform(tokens_, values.begin(), [&](Vertex v) { return known->value(v); });
    return values;
  }

  NimValue nim_value(Context& context, Effort effort) const override {
    constexpr std::size_t most_cheap_arcs = 100'000;
    if (effort == Effort::cheap && graph_->edges.size() > most_cheap_arcs) {
      throw TooLarge("the graph is too large for a quick nim value");
    }
    Integer total = 0;
    const std::vector<ExtendedValue> values = extended_values(context);
    for (std::size_t i = 0; i < values.size(); ++i) {
      if (values[i].type != ExtendedValue::Type::finite) {
        throw InputError(
            "the token on {} has no finite nim value, since play from there can cycle; "
            "outcome() and `solve` still answer",
            graph_->labels.text(tokens_[i]));
      }
      total ^= values[i].value;
    }
    return {total, "nim values of the vertices"};
  }

 private:
  std::shared_ptr<Tables> tables(Context& context) const {
    return solver_for<Tables>(context, graph_);
  }

  // Tokens on one vertex are alike, so only the first of them moves.
  void each_move(Context& context, FunctionRef<void(const MoveRef&, Vertex)> visit) const {
    boost::unordered_flat_set<Vertex> moved;
    for (std::size_t i = 0; i < tokens_.size(); ++i) {
      if (!moved.insert(tokens_[i]).second) continue;
      for (const Vertex next : tables(context)->options(tokens_[i])) {
        const auto text = [&] {
          return format("move from {} to {}", graph_->labels.text(tokens_[i]),
                        graph_->labels.text(next));
        };
        const auto to = [&] {
          std::vector<Vertex> tokens = tokens_;
          tokens[i] = next;
          return Position(std::make_shared<Digraph>(graph_, std::move(tokens)));
        };
        visit({text, to}, next);
      }
    }
  }

  std::shared_ptr<const Graph> graph_;
  std::vector<Vertex> tokens_;
};

}  // namespace

Position digraph(Graph graph, std::vector<Vertex> tokens) {
  return Position(std::make_shared<Digraph>(std::make_shared<const Graph>(std::move(graph)),
                                            std::move(tokens)));
}

}  // namespace grundy
