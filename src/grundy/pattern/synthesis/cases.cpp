#include <algorithm>
#include <map>
#include <set>

#include <grundy/pattern/synthesis/cases.hpp>
#include <grundy/pattern/synthesis/conditions.hpp>

namespace grundy::pattern {
namespace {

constexpr int most_cases = 5;
constexpr int dearest_guard = 6;  // before it is priced
constexpr int cheapest_case = 2;  // a comparison with 0, and a number
constexpr Number work_allowed = 8'000'000;

bool within(const Mask& part, const Mask& whole) { return (part & ~whole).none(); }

// What a case may give: a number, a term, or for a table of 0 and 1 a condition or its negation.
struct Answer {
  enum class Source : std::uint8_t { number, term, condition, negated };

  Mask right;
  int cost;
  Source source;
  Number index;
};

// The `count` items of greatest score.
template <class T>
class Best {
 public:
  explicit Best(std::size_t count) : count_(count) {}

  void offer(Number score, T item) {
    if (items_.size() == count_ && score <= items_.back().first) return;
    const auto place =
        std::ranges::find_if(items_, [&](const auto& i) { return i.first <= score; });
    if (place != items_.end() && place->first == score) return;  // most likely the same again
    items_.insert(place, {score, item});
    if (items_.size() > count_) items_.pop_back();
  }

  const auto& items() const { return items_; }

 private:
  std::size_t count_;
  std::vector<std::pair<Number, T>> items_;
};

// Branch and bound over decision lists: take an answer that is often right, fence off all its
// errors with one condition, and go on inside the fence.
class CaseSearch {
 public:
  CaseSearch(const Bank& bank, bool is_numeric) : bank_(bank) {
    std::map<Number, Mask> by_value;
    for (std::size_t lane = 0; lane < lanes; ++lane) by_value[bank.sample()[lane].value].set(lane);
    const bool is_binary = by_value.begin()->first >= 0 && by_value.rbegin()->first <= 1;
    conditions_ = list_conditions(bank, is_binary ? bank.cost() + 2 : dearest_guard);
    for (Condition& condition : conditions_) condition.cost = price(condition.cost);
    for (const auto& [value, right] : by_value) {
      if (is_numeric && (value > 16 || value < -16) && by_value.size() > 4) continue;
      answers_.push_back({right, 0, Answer::Source::number, value});
    }
    if (is_binary) {
      add_conditions_as_answers(by_value[1]);
    } else if (is_numeric) {
      add_terms_as_answers();
    }
  }

  Costed find(int bound) {
    Costed best;
    for (int cases = 1; cases <= most_cases; ++cases) {
      work_ = 0;
      if (Costed found = solve(Mask().set(), best.term ? best.cost : bound, cases); found.term) {
        best = found;
      }
    }
    return best;
  }

 private:
  struct Guard {
    const Condition* condition;
    bool negated;

    const Mask& inside() const { return negated ? condition->fails : condition->holds; }
    const Mask& outside() const { return negated ? condition->holds : condition->fails; }
  };

  void add_terms_as_answers() {
    boost::unordered_flat_set<Mask, std::hash<Mask>> seen;
    for (std::uint32_t i = 0; i < bank_.size(); ++i) {
      const Lanes& values = bank_.values(i);
      const Mask right = bank_[i].defined & where([&](std::size_t lane) {
                           return values[lane] == bank_.sample()[lane].value;
                         });
      if (right.count() >= 4 && seen.insert(right).second) {
        answers_.push_back({right, price(bank_[i].cost), Answer::Source::term, i});
      }
    }
  }

  void add_conditions_as_answers(const Mask& ones) {
    for (Number i = 0; i < std::ssize(conditions_); ++i) {
      const Condition& c = conditions_[i];
      answers_.push_back(
          {(c.holds & ones) | (c.fails & ~ones), c.cost, Answer::Source::condition, i});
      answers_.push_back(
          {(c.fails & ones) | (c.holds & ~ones), c.cost, Answer::Source::negated, i});
    }
  }

  Term term(const Answer& answer) const {
    switch (answer.source) {
      case Answer::Source::number:
        return constant(answer.index);
      case Answer::Source::term:
        return bank_.term(answer.index);
      case Answer::Source::condition:
        return conditions_[answer.index].term(bank_);
      default:
        return negation(conditions_[answer.index].term(bank_));
    }
  }

  Costed choice(Guard guard, const Costed& inside, const Costed& outside) const {
    const Term condition = guard.condition->term(bank_);
    return {guard.negated ? select(condition, outside.term, inside.term)
                          : select(condition, inside.term, outside.term),
            guard.condition->cost + inside.cost + outside.cost};
  }

  // A formula for the lanes `open`, in at most `cases` cases, that costs less than `bound`.
  Costed solve(const Mask& open, int bound, int cases) {
    Costed best;
    for (const Answer& answer : answers_) {
      if (answer.cost >= bound) break;
      ++work_;
      if (!within(open, answer.right)) continue;
      best = {term(answer), answer.cost};
      bound = answer.cost;
    }
    if (cases == 1 || bound <= cheapest_case) return best;
    const auto consider = [&](Costed found) {
      bound = found.cost;
      best = std::move(found);
    };
    for (const Answer* answer : promising_answers(open, bound - cheapest_case, cases)) {
      for (const Guard guard : fences(open, *answer, bound - answer->cost)) {
        if (work_ > work_allowed) return best;
        const int spent = answer->cost + guard.condition->cost;
        const Costed rest = solve(open & guard.inside(), bound - spent, cases - 1);
        if (rest.term) consider(choice(guard, rest, {term(*answer), answer->cost}));
      }
    }
    if (open.all() && cases >= 4) {
      if (Costed found = solve_halves(bound, cases - 2); found.term) consider(std::move(found));
    }
    return best;
  }

  // Where both sides of the first condition need cases of their own.
  Costed solve_halves(int bound, int cases) {
    Costed best;
    for (const Condition& condition : conditions_) {
      if (condition.cost > 4 || work_ > work_allowed) break;
      const std::size_t count = condition.holds.count();
      if (count < lanes / 5 || condition.fails.count() != lanes - count || count > 4 * lanes / 5)
        continue;
      if (bank_[condition.left].op != Op::variable && bank_[condition.left].degree > 0) continue;
      const Costed inside = solve(condition.holds, bound - condition.cost, 2);
      if (!inside.term) continue;
      const Costed outside = solve(condition.fails, bound - condition.cost - inside.cost, cases);
      if (!outside.term) continue;
      best = choice({&condition, false}, inside, outside);
      bound = best.cost;
    }
    return best;
  }

  // Lanes explained, less what the same cost would explain by chance.
  static Number score(const Mask& gained, Number open, int cost) {
    return 64 * static_cast<Number>(gained.count()) - cost * (open + 32);
  }

  std::vector<const Answer*> promising_answers(const Mask& open, int bound, int cases) {
    const auto count = static_cast<Number>(open.count());
    Best<const Answer*> numbers(2);
    Best<const Answer*> others(open.all() ? 6 : cases > 2 ? 2 : 3);
    for (const Answer& answer : answers_) {
      if (answer.cost >= std::min(bound, price(dearest_guard + 1) + 1)) break;
      work_ += 3;
      (answer.source == Answer::Source::number ? numbers : others)
          .offer(score(open & answer.right, count, answer.cost), &answer);
    }
    std::vector<const Answer*> found;
    for (const auto* best : {&numbers, &others}) {
      for (const auto& [points, answer] : best->items()) found.push_back(answer);
    }
    return found;
  }

  // Conditions inside which lie all the errors of `answer`, and as little else as may be.
  std::vector<Guard> fences(const Mask& open, const Answer& answer, int bound) {
    const Mask errors = open & ~answer.right;
    const auto count = static_cast<Number>(open.count());
    Best<Guard> best(2);
    for (const Condition& condition : conditions_) {
      if (condition.cost >= std::min(bound, price(dearest_guard) + 1)) break;
      ++work_;
      for (const bool negated : {false, true}) {
        const Guard guard{&condition, negated};
        if (!within(errors, guard.inside()) || !within(open, condition.holds | condition.fails))
          continue;
        const Mask settled = open & guard.outside();
        if (10 * static_cast<Number>(settled.count()) >= count) {
          best.offer(score(settled, count, condition.cost), guard);
        }
      }
    }
    std::vector<Guard> found;
    for (const auto& [points, guard] : best.items()) found.push_back(guard);
    return found;
  }

  const Bank& bank_;
  std::vector<Condition> conditions_;
  std::vector<Answer> answers_;  // cheapest first
  Number work_ = 0;
};

}  // namespace

Costed find_cases(const Bank& bank, bool is_numeric, int bound) {
  return CaseSearch(bank, is_numeric).find(bound);
}

}  // namespace grundy::pattern
