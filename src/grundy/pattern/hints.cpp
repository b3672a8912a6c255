#include <algorithm>

#include <grundy/base/integer.hpp>
#include <grundy/pattern/arithmetic.hpp>
#include <grundy/pattern/hints.hpp>
#include <grundy/pattern/survey.hpp>

namespace grundy::pattern {
namespace {

constexpr std::size_t most_shown = 30;
constexpr Number largest_modulus = 12;
constexpr Number longest_hinted_lag = 500;

template <class T, class Text>
std::string first_few(const std::vector<T>& items, std::string_view separator, Text text) {
  return join(std::span(items).first(std::min(items.size(), most_shown)), separator, text);
}

std::string number_text(Number n) { return grundy::to_string(n); }

class HintWriter {
 public:
  explicit HintWriter(const Survey& survey) : table_(survey.table()) {
    const std::vector<Axis> axes = survey.covered();
    for (const int i : survey.varying()) names_.push_back(axes[i].name);
    const std::vector<std::string>& labels = survey.labels();
    const Number marked = table_.is_numeric ? 0 : labels.size() > 1 ? 1 : 0;
    what_ = table_.is_numeric ? "zeros"
                              : labels[marked] + (labels[marked].size() == 1 ? "-positions" : "");
    is_symmetric_ = table_.is_symmetric();
    for (const Cell& cell : table_.cells) {
      const bool is_sorted = std::ranges::is_sorted(std::span(cell.point).first(table_.dimensions));
      if (cell.value == marked && (is_sorted || !is_symmetric_)) marked_.push_back(cell.point);
    }
  }

  std::vector<Hint> write() {
    add_places();
    if (is_symmetric_) add("regularity", "the order of the variables does not matter");
    for (int axis = 0; axis < table_.dimensions && !is_symmetric_; ++axis) add_empty_residues(axis);
    if (const std::optional<Line> line = table_.line()) {
      add_near_period(*line);
      add_terms(*line);
    }
    if (table_.is_numeric) {
      const auto [least, greatest] = std::ranges::minmax(table_.cells, {}, &Cell::value);
      add("values", grundy::format("from {} to {}", least.value, greatest.value));
    }
    return std::move(hints_);
  }

 private:
  void add(std::string topic, std::string text) {
    hints_.push_back({std::move(topic), std::move(text)});
  }

  std::string point_text(const Point& point) const {
    const std::string text = join(std::span(point).first(table_.dimensions), ", ", number_text);
    return table_.dimensions == 1 ? text : "(" + text + ")";
  }

  void add_places() {
    if (marked_.empty()) return add(what_, "none");
    std::string text = first_few(marked_, " ", [&](const Point& p) { return point_text(p); });
    if (marked_.size() > most_shown) {
      text += grundy::format(" ... ({} in all, the last at {})", marked_.size(),
                             point_text(marked_.back()));
    }
    add(what_, std::move(text));
    std::vector<Number> gaps;
    for (std::size_t i = 1; i < marked_.size(); ++i)
      gaps.push_back(marked_[i][0] - marked_[i - 1][0]);
    if (table_.dimensions == 1 && !gaps.empty()) add("gaps", first_few(gaps, " ", number_text));
  }

  // The least modulus with a residue class that the marked cells avoid, and not by chance.
  void add_empty_residues(int axis) {
    const auto [low, high] = table_.bounds();
    for (Number modulus = 2; modulus <= largest_modulus; ++modulus) {
      if (std::ssize(marked_) < 10 * modulus || high[axis] - low[axis] < 3 * modulus) return;
      std::vector<bool> is_met(modulus);
      for (const Point& point : marked_) is_met[floor_modulo(point[axis], modulus)] = true;
      std::vector<Number> empty;
      for (Number r = 0; r < modulus; ++r) {
        if (!is_met[r]) empty.push_back(r);
      }
      if (empty.empty()) continue;
      return add("regularity", grundy::format("no {} where {} mod {} is {}", what_, names_[axis],
                                              modulus, join(empty, " or ", number_text)));
    }
  }

  void add_near_period(const Line& line) {
    const Number from = line.end() - std::min(line.size() / 2, Number{5000});
    const auto repeats = [&](Number lag) {
      Number count = 0;
      for (Number n = from; n < line.end(); ++n) count += line[n] == line[n - lag];
      return 100 * count / std::max(line.end() - from, Number{1});
    };
    Number best_lag = 0;
    Number best = 0;
    Number total = 0;
    const Number lags = std::min(longest_hinted_lag, line.size() / 8);
    for (Number lag = 1; lag <= lags; ++lag) {
      const Number percent = repeats(lag);
      total += percent;
      if (percent > best + 2) std::tie(best_lag, best) = std::pair(lag, percent);
    }
    // It must halve the misses of an ordinary lag.
    if (lags == 0 || best < 75 || 2 * (100 - best) >= 100 - total / lags) return;
    add("regularity", grundy::format("from {} = {} on, {}% of the values equal the one {} before",
                                     names_[0], from, best, best_lag));
  }

  void add_terms(const Line& line) {
    if (table_.is_numeric) return add("OEIS", first_few(line.values, ",", number_text));
    if (!marked_.empty())
      add("OEIS", first_few(marked_, ",", [&](const Point& p) { return point_text(p); }));
  }

  const Table& table_;
  std::vector<std::string> names_;
  std::string what_;  // what the marked cells are called
  bool is_symmetric_;
  std::vector<Point> marked_;
  std::vector<Hint> hints_;
};

}  // namespace

std::vector<Hint> hints(const Survey& survey) { return HintWriter(survey).write(); }

}  // namespace grundy::pattern
