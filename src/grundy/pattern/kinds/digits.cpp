// Automatic and k-regular sequences. The values on each residue class n = M m + r are explained
// from values at smaller places; a class that cannot be is split by one more digit.
#include <algorithm>
#include <deque>
#include <map>

#include <grundy/pattern/kind.hpp>
#include <grundy/pattern/linear_algebra.hpp>

namespace grundy::pattern {
namespace {

constexpr Number largest_base = 10;
constexpr std::size_t most_splits = 12;
constexpr Number fewest_members = 10;
constexpr Number most_members = 600;  // the finished recurrence is checked on all of them
constexpr Number largest_alphabet = 16;

// The places step * m + offset.
struct Progression {
  Number step;
  Number offset;

  Number at(Number m) const { return step * m + offset; }
  Term call() const { return unary(Op::recur, affine(step, variable(0), offset)); }
};

// Rules with one call may shrink the argument by any ratio. Rules with several must follow the
// digits, or the number of distinct calls would not be logarithmic.
enum class Calls : std::uint8_t { one, several };

class DigitFitter {
 public:
  DigitFitter(const Line& line, Number base, Calls calls)
      : line_(line),
        base_(base),
        calls_(calls),
        settled_(std::max(line.first * base, std::min(Number{48}, line.size() / 8))) {}

  Term fit() {
    std::deque<Progression> open;
    const auto split = [&](Progression whole) {
      unexplained_.push_back(whole);
      for (Number digit = 0; digit < base_; ++digit)
        open.push_back({whole.step * base_, whole.at(digit)});
    };
    split({1, 0});
    for (; !open.empty(); open.pop_front()) {
      const Progression target = open.front();
      first_ = std::max({Number{2}, line_.first + 1, settled_ / target.step});
      end_ = std::min(first_ + most_members, line_.end() / target.step - 1);
      if (end_ - first_ < fewest_members) return nullptr;
      if (Term value = explain(target)) {
        recurrence_.rules.push_back({target.step, target.offset, std::move(value)});
      } else if (unexplained_.size() < most_splits) {
        split(target);
      } else {
        return nullptr;
      }
    }
    return finish();
  }

 private:
  Column values_on(Progression places) const {
    Column column;
    for (Number m = first_; m < end_; ++m) column.push_back(line_[places.at(m)]);
    return column;
  }

  std::vector<Progression> sources(Progression target) const {
    std::vector<Progression> found = unexplained_;
    found.insert(found.end(), {{1, 1}, {1, -1}});
    if (calls_ == Calls::one && target.step <= largest_base) {
      for (Number step = 2; step < target.step; ++step) {
        for (Number offset = -1; offset <= step; ++offset) found.push_back({step, offset});
      }
    }
    return found;
  }

  Term explain(Progression target) const {
    const Column wanted = values_on(target);
    if (Term plain = combination(wanted, {})) return plain;
    const std::vector<Progression> all = sources(target);
    Term best;
    for (const Progression& source : all) {
      best = shorter(best, combination(wanted, std::span(&source, 1)));
      best = shorter(best, image(wanted, source));
    }
    if (best || calls_ == Calls::one) return best;
    return std::ssize(wanted) >= fewest_members + 2 * std::ssize(all) ? combination(wanted, all)
                                                                      : nullptr;
  }

  // An integer combination of 1, m, and the values on `from`.
  Term combination(const Column& wanted, std::span<const Progression> from) const {
    std::vector<Column> columns = {Column(wanted.size(), 1), {}};
    for (Number m = first_; m < end_; ++m) columns[1].push_back(m);
    for (const Progression& source : from) columns.push_back(values_on(source));
    const std::optional<std::vector<Number>> factors = small_combination(columns, wanted);
    if (!factors) return nullptr;
    Term sum = constant(0);
    for (std::size_t i = 0; i < from.size(); ++i)
      sum = add_multiple(sum, (*factors)[i + 2], from[i].call());
    sum = add_multiple(sum, (*factors)[1], variable(0));
    return binary(Op::add, sum, (*factors)[0]);
  }

  // Any function of the value on `source`, for a small alphabet of values.
  Term image(const Column& wanted, Progression source) const {
    std::map<Number, Number> images;
    for (Number m = first_; m < end_; ++m) {
      const Number from = line_[source.at(m)];
      const Number to = wanted[m - first_];
      if (from < 0 || from >= largest_alphabet ||
          images.try_emplace(from, to).first->second != to) {
        return nullptr;
      }
    }
    const Number largest = std::ranges::max(line_.values);
    if (largest >= largest_alphabet || std::ssize(wanted) < 6 * std::ssize(images)) return nullptr;
    std::vector<Number> list(largest + 1);
    for (const auto& [from, to] : images) list[from] = to;
    return lookup(std::move(list), source.call());
  }

  // The value of a rule, with its calls read from the line; nothing if one does not go down.
  std::optional<Wide> read(const Node& node, Number m, Number n) const {
    if (node.arguments.empty()) return node.op == Op::constant ? node.number : m;
    const std::optional<Wide> a = read(*node.arguments.front(), m, n);
    const std::optional<Wide> b = read(*node.arguments.back(), m, n);
    if (!a || !b) return std::nullopt;
    const auto x = static_cast<Number>(*a);
    switch (node.op) {
      case Op::recur:
        return x >= line_.first && x < n ? std::optional<Wide>(line_[x]) : std::nullopt;
      case Op::lookup:
        return x >= 0 ? std::optional<Wide>(node.list[x]) : std::nullopt;
      case Op::among:
        return std::ranges::count(node.list, x);
      case Op::equal:
        return a == b;
      default:
        return calculate(node.op, *a, *b);
    }
  }

  // Lists the values up to the last place at which a rule fails.
  Term finish() {
    Number listed = line_.first;
    for (const Recurrence::Rule& rule : recurrence_.rules) {
      for (Number m = 0, n = rule.residue; n < line_.end(); ++m, n += rule.modulus) {
        if (n >= listed && read(*rule.value, m, n) != Wide{line_[n]}) listed = n + 1;
      }
    }
    if (6 * listed > line_.end()) return nullptr;
    recurrence_.first = line_.first;
    recurrence_.initial.assign(line_.values.begin(), line_.values.begin() + (listed - line_.first));
    return make({.op = Op::apply,
                 .arguments = {variable(0)},
                 .recurrence = std::make_shared<Recurrence>(std::move(recurrence_))});
  }

  const Line& line_;
  Number base_;
  Calls calls_;
  Number settled_;  // rules need not hold below this place
  std::vector<Progression> unexplained_;
  Recurrence recurrence_;
  Number first_ = 0;  // the range of m on which the class in hand is fitted
  Number end_ = 0;
};

}  // namespace

Term fit_digits(const Table& table, Search& search) {
  const std::optional<Line> line = table.line();
  if (!line || line->first < 0 || line->first > line->size() / 16) return nullptr;
  Term best;
  for (Number base = 2; base <= largest_base; ++base) {
    for (const Calls calls : {Calls::one, Calls::several}) {
      search.limits.check();
      best = shorter(best, DigitFitter(*line, base, calls).fit());
    }
  }
  return search.if_it_fits(best, table);
}

}  // namespace grundy::pattern
