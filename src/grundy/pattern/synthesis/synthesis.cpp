#include <algorithm>

#include <grundy/pattern/evaluator.hpp>
#include <grundy/pattern/synthesis/cases.hpp>
#include <grundy/pattern/synthesis/large_terms.hpp>
#include <grundy/pattern/synthesis/synthesis.hpp>

namespace grundy::pattern {
namespace {

constexpr int dearest_formula = 28;
constexpr std::size_t counterexamples_per_round = 8;

class Synthesis {
 public:
  Synthesis(const Table& table, const std::vector<Term>& features, Search& search)
      : table_(table), search_(search), sample_(draw_sample(table.cells)) {
    for (const Term& feature : features) leaves_.push_back({feature});
    for (const Leaf& leaf : natural_leaves(table)) leaves_.push_back(leaf);
    best_.cost = static_cast<int>(std::min<double>(dearest_formula, search.bits_to_beat / 3));
  }

  // Looks for a cheaper formula than the best so far, from terms of at most `term_cost`.
  void improve(int term_cost, int rounds, bool with_large_terms) {
    if (best_.cost <= price(term_cost)) return;
    for (int round = 0; round < rounds; ++round) {
      Bank bank(sample_, leaves_, table_.dimensions, search_);
      bank.grow_to(term_cost);
      Costed found = find_cases(bank, table_.is_numeric, best_.cost);
      if (with_large_terms && table_.is_numeric && !table_.is_binary()) {
        const Costed large = find_large_term(bank, found.term ? found.cost : best_.cost, search_);
        if (large.term) found = large;
      }
      if (!found.term) return;
      if (!add_counterexamples(found.term)) {
        best_ = found;
        return;
      }
    }
  }

  const Term& best() const { return best_.term; }

 private:
  // Whether there were any. They replace the sample's later cells, from the end backwards.
  bool add_counterexamples(const Term& term) {
    Evaluator evaluator(term, search_.arithmetic);
    std::vector<const Cell*> wrong;
    for (const Cell& cell : table_.cells) {
      if (!evaluator.explains(cell)) wrong.push_back(&cell);
      if (wrong.size() == 1000) break;
    }
    const std::size_t count = std::min(wrong.size(), counterexamples_per_round);
    for (std::size_t i = 0; i < count; ++i) {
      const std::size_t spread = i * i * (wrong.size() - count) / (count * count);
      sample_[lanes - 1 - replaced_++ % (2 * lanes / 3)] = *wrong[i + spread];
    }
    return count > 0;
  }

  const Table& table_;
  Search& search_;
  Sample sample_;
  std::vector<Leaf> leaves_;
  Costed best_;
  std::size_t replaced_ = 0;
};

}  // namespace

Term synthesise(const Table& table, const std::vector<Term>& features, Effort effort,
                Search& search) {
  if (table.cells.empty()) return nullptr;
  Synthesis synthesis(table, features, search);
  synthesis.improve(3, 8, false);
  if (effort >= Effort::moderate) synthesis.improve(4, 5, effort == Effort::moderate);
  if (effort >= Effort::thorough) synthesis.improve(5, 3, true);
  return synthesis.best();
}

}  // namespace grundy::pattern
