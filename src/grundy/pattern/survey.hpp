// Gathers a table from its source: the ranges asked for, then ever larger boxes around them.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <grundy/base/context.hpp>
#include <grundy/pattern/source.hpp>
#include <grundy/pattern/table.hpp>

namespace grundy::pattern {

inline constexpr std::size_t max_pattern_cells = std::size_t{1} << 22;
inline constexpr Number max_pattern_coordinate = 1'000'000'000'000'000'000;

// The table leaves out variables whose range is a single value. Where the ranges put one variable
// below another, as in a=1..5 b=6..9, larger boxes keep to that order.
class Survey {
 public:
  // Evaluates the ranges asked for. Both arguments must outlive the survey.
  Survey(Context& context, const Source& source);

  // Grows the table until it has been offered `cells` points, or for about `seconds`.
  void extend(std::size_t cells, double seconds);

  // The cells at as many of `points` as there is time for, in order.
  std::vector<Cell> probe(const std::vector<Point>& points, double seconds);

  const Table& table() const { return table_; }
  std::size_t asked_cells() const { return asked_cells_; }

  // About the inner `share` of the table, ending at a whole box.
  Table inner_part(double share) const;

  // What the values of a table that is not numeric stand for.
  const std::vector<std::string>& labels() const { return labels_; }

  // The source's number for each variable of the table.
  const std::vector<int>& varying() const { return varying_; }

  std::vector<Axis> covered() const;        // the largest box that is complete
  std::vector<std::string> orders() const;  // such as "a < b"
  std::size_t undefined_cells() const { return undefined_cells_; }
  const std::string& first_error() const { return first_error_; }

 private:
  struct Order {
    int lesser;
    int greater;
    bool is_strict;
  };

  void find_variables();
  void settle_labels();
  bool add_shell(const Point& high);
  void add_cell(const Point& point, std::vector<Cell>& cells);
  Number code(const Entry& entry);
  bool is_in_order(const Point& point) const;
  double scale(const Point& point) const;
  void within_allowance(double seconds, FunctionRef<void()> work);
  const Axis& axis(int i) const { return source_.axes[varying_[i]]; }

  Context& context_;
  const Source& source_;
  std::vector<int> varying_;
  std::vector<Order> orders_;
  std::vector<Number> arguments_;
  Table table_;
  std::vector<std::string> labels_;
  bool has_type_ = false;
  Point low_{};
  Point high_{};
  std::vector<Cell> unfinished_;  // of a box that time ran out on
  std::size_t visited_ = 0;
  std::size_t asked_cells_ = 0;
  std::size_t undefined_cells_ = 0;
  std::string first_error_;
};

}  // namespace grundy::pattern
