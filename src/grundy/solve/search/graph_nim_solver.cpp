#include <algorithm>

#include <grundy/solve/search/graph_nim_solver.hpp>

namespace grundy {

using Type = ExtendedValue::Type;

Course GraphNimSolver::course(StateNumber state, Effort effort) {
  Budget budget(limits_, effort);
  const bool ends = order_.run(state, budget, [&](StateNumber solved, const Options& options) {
    if (codes_.size() <= solved) codes_.resize(graph_.size() + graph_.size() / 8);
    codes_[solved] = code_from(options);
  });
  return !ends                        ? Course::loopy
         : codes_[state] < ends_early ? Course::short_game
                                      : Course::ends_early;
}

ExtendedValue GraphNimSolver::value(StateNumber state, Effort effort) {
  if (course(state, effort) == Course::loopy) return loopy_value(state, effort);
  const Code code = codes_[state];
  if (code >= special) return {static_cast<Type>(code - special)};
  return {.value = code % ends_early};
}

GraphNimSolver::Code GraphNimSolver::code_from(const Options& options) {
  if (options.ending) return code_with_endings(options);
  seen_.clear();
  Code all = 0;
  for_each_listed_move(options.left, [&](std::span<const StateNumber> parts) {
    Code sum = 0;
    for (const StateNumber part : parts) {
      sum ^= codes_[part];
      all |= codes_[part];
    }
    if (sum <= options.left.size()) seen_.insert(sum);
  });
  return all < ends_early ? static_cast<Code>(seen_.mex()) : code_with_endings(options);
}

GraphNimSolver::Code GraphNimSolver::code_with_endings(const Options& options) {
  const auto coded = [](Type type) { return special + static_cast<Code>(type); };
  if (options.ending) {
    return coded(options.ending == Result::win    ? Type::won
                 : options.ending == Result::loss ? Type::lost
                                                  : Type::unknown);
  }
  bool can_end = false;
  bool is_known = true;
  seen_.clear();
  for_each_listed_move(options.left, [&](std::span<const StateNumber> parts) {
    const auto has = [&](Type type) {
      return std::ranges::any_of(parts,
                                 [&](StateNumber part) { return codes_[part] == coded(type); });
    };
    if (has(Type::unknown) || (has(Type::lost) && has(Type::won))) {
      is_known = false;
    } else if (has(Type::lost)) {
      can_end = true;
    } else if (!has(Type::won) && !has(Type::threat)) {
      Code sum = 0;
      for (const StateNumber part : parts) sum ^= codes_[part] % ends_early;
      if (sum <= options.left.size()) seen_.insert(sum);
    }
  });
  if (!is_known || can_end) return coded(is_known ? Type::threat : Type::unknown);
  return ends_early + static_cast<Code>(seen_.mex());
}

ExtendedValue GraphNimSolver::loopy_value(StateNumber root, Effort effort) {
  if (!generalised_ || !vertices_.contains(root)) {
    generalised_.reset();
    vertices_ = {{root, 0}};
    starts_ = {0};
    options_.clear();
    std::vector<StateNumber> states = {root};
    Budget budget(limits_, effort);
    MoveList list;
    for (std::size_t next = 0; next < states.size(); ++next) {
      list.entries.clear();
      if (graph_.expand(states[next], Player::left, list)) return {Type::unknown};
      for (const StateNumber option : list.entries) {
        if (option == sum_mark) return {Type::unknown};
        const auto [entry, is_new] = vertices_.try_emplace(option, states.size());
        if (is_new) states.push_back(option);
        options_.push_back(entry->second);
      }
      starts_.push_back(options_.size());
      budget.spend(64 * list.entries.size());
    }
    if (options_.size() >= UINT32_MAX)
      throw LimitError("the game has too many moves to solve backwards");
    const ReversedGraph reversed(states.size(), [&](const auto& add) {
      for (Vertex v = 0; v < states.size(); ++v) {
        for (std::size_t i = starts_[v]; i < starts_[v + 1]; ++i) add(v, options_[i]);
      }
    });
    generalised_.emplace(reversed, limits_);
  }
  const Vertex v = vertices_.at(root);
  return generalised_->at(v, std::span(options_).subspan(starts_[v], starts_[v + 1] - starts_[v]));
}

}  // namespace grundy
