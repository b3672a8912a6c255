// A table of two variables as a grid.
#include <algorithm>

#include <cli/table/table_writer.hpp>

namespace grundy::cli {
namespace {

// Cells are held back so that columns can be aligned; a large grid is written in blocks of rows.
class Grid : public TableWriter {
 public:
  Grid(Output& out, const Ranges& ranges)
      : out_(out), rows_(ranges[0]), columns_(ranges[1]), next_row_(rows_.first) {}

  void write(Point point, const Cell& cell) override {
    const auto column = static_cast<std::size_t>(point[1] - columns_.first);
    if (column == widths_.size()) widths_.push_back(to_string(point[1]).size());
    widths_[column] = std::max(widths_[column], cell.text.size());
    cells_.push_back(cell.text);
    if (point[1] == columns_.last && cells_.size() >= block_cells) finish();
  }

  void finish() override {
    if (cells_.empty()) return;
    const std::string corner = rows_.name + '\\' + columns_.name;
    const std::size_t margin = std::max(corner.size(), widest_value(rows_));
    if (next_row_ == rows_.first) {
      out_ << padded(corner, margin);
      for (std::size_t i = 0; i < widths_.size(); ++i)
        write_cell(i, to_string(Integer(columns_.first) + i));
      out_ << '\n';
    }
    for (std::size_t start = 0; start < cells_.size(); start += widths_.size()) {
      out_ << padded(to_string(next_row_++), margin);
      for (std::size_t i = 0; i < widths_.size() && start + i < cells_.size(); ++i)
        write_cell(i, cells_[start + i]);
      out_ << '\n';
    }
    cells_.clear();
  }

 private:
  static constexpr std::size_t block_cells = 1 << 20;

  void write_cell(std::size_t column, std::string_view text) {
    for (std::size_t i = text.size(); i < widths_[column] + 2; ++i) out_ << ' ';
    out_ << text;
  }

  Output& out_;
  Range rows_, columns_;
  Integer next_row_;
  std::vector<std::size_t> widths_;
  std::vector<std::string> cells_;
};

}  // namespace

Writer grid(Output& out, const Ranges& ranges) { return std::make_unique<Grid>(out, ranges); }

}  // namespace grundy::cli
