// Plots of tables, which take their cells as a stream and keep only a fixed number of bins.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include <grundy/base/function_ref.hpp>
#include <grundy/draw/axes.hpp>

namespace grundy::draw {

// A variable and its inclusive range, cut into bins of equal width.
class Bins {
 public:
  Bins(std::string name, std::int64_t first, std::int64_t last, int most);

  int count() const { return count_; }
  int of(std::int64_t value) const {
    return static_cast<int>((static_cast<std::uint64_t>(value) - first_) / width_);
  }
  Axis axis() const;

 private:
  std::string name_;
  std::int64_t first_;
  std::uint64_t width_;
  int count_;
};

struct Variable {
  std::string name;
  std::int64_t first;
  std::int64_t last;
};

class TablePlot {
 public:
  static constexpr std::size_t max_labels = 8;

  virtual ~TablePlot() = default;

  // A table holds numbers, or up to max_labels different labels such as outcomes. A table with
  // both, or with more labels, throws InputError.
  void add(std::span<const std::int64_t> point, double number);
  void add(std::span<const std::int64_t> point, const std::string& label);

  virtual Svg svg() const = 0;

 protected:
  const std::vector<std::string>& labels() const { return labels_; }

  // A label comes as its index.
  virtual void put(std::span<const std::int64_t> point, double value) = 0;

  // Fills the bins that filled(column, row) accepts, with rows from the bottom, in few bytes.
  static void fill_bins(Svg& svg, Point bottom_left, Point top_right, int columns, int rows,
                        std::string_view colour, FunctionRef<bool(int, int)> filled);

 private:
  std::vector<std::string> labels_;
  bool has_numbers_ = false;
};

// The values against the variable.
std::unique_ptr<TablePlot> scatter_plot(const Variable& x, std::string title);

// The values as colours, with zeros or the rarest label standing out.
std::unique_ptr<TablePlot> table_map(const Variable& x, const Variable& y, std::string title);

}  // namespace grundy::draw
