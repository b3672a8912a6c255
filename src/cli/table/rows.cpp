// The formats that have a line for each cell.
#include <algorithm>
#include <cstring>

#include <nlohmann/json.hpp>

#include <cli/session.hpp>
#include <cli/table/table_writer.hpp>

namespace grundy::cli {
namespace {

// How a variable is written: right-aligned to `width`, between two texts.
struct Column {
  std::string before, after;
  std::size_t width = 0;
};

// What ends a cell's line. Nothing if the format cannot hold the cell.
using Ending = std::optional<std::string> (*)(const Cell&);

class Rows : public TableWriter {
 public:
  Rows(Output& out, Ranges ranges, std::string header, std::vector<Column> columns, Ending ending)
      : out_(out),
        ranges_(std::move(ranges)),
        header_(std::move(header)),
        columns_(std::move(columns)),
        ending_(ending) {}

  void write(Point point, const Cell& cell) override {
    const std::optional<std::string> ending = ending_(cell);
    if (!ending) {
      throw InputError("at {}: this format holds integers, not {}", point_text(ranges_, point),
                       excerpt(cell.text));
    }
    out_ << std::exchange(header_, {});
    for (std::size_t i = 0; i < point.size(); ++i) write_variable(columns_[i], point[i]);
    out_ << *ending;
  }

  // Lines are put together from two short texts of fixed size, around the heap's digits.
  void write_nim_values(Point first, std::span<const std::uint64_t> values,
                        bool as_nimbers) override {
    const Column& column = columns_.back();
    const auto heap = static_cast<std::uint64_t>(first.back());
    const std::size_t digits = to_string(heap).size();
    const std::uint64_t largest = std::ranges::max(values);
    if (first.size() > 1 || column.before.size() + column.width > Piece::most ||
        largest >= 1 << 16 || to_string(heap + values.size()).size() != digits) {
      return TableWriter::write_nim_values(first, values, as_nimbers);
    }
    while (endings_.size() <= largest) {
      endings_.emplace_back(column.after + *ending_(nim_value_cell(endings_.size(), as_nimbers)));
    }
    const Piece opening(column.before + std::string(std::max(column.width, digits) - digits, ' '));
    out_ << std::exchange(header_, {});
    for (std::size_t i = 0; i < values.size(); ++i) {
      char* const start = out_.room(3 * Piece::most);
      out_.commit(endings_[values[i]].write(decimal::write(opening.write(start), heap + i)) -
                  start);
    }
  }

 private:
  class Piece {
   public:
    static constexpr std::size_t most = 32;

    explicit Piece(std::string_view text) : size_(text.copy(bytes_, most)) {}

    char* write(char* to) const {
      return static_cast<char*>(std::memcpy(to, bytes_, most)) + size_;
    }

   private:
    char bytes_[most]{};
    std::size_t size_;
  };

  void write_variable(const Column& column, std::int64_t value) {
    const std::string digits = to_string(value);
    out_ << column.before;
    for (std::size_t i = digits.size(); i < column.width; ++i) out_ << ' ';
    out_ << digits << column.after;
  }

  Output& out_;
  Ranges ranges_;
  std::string header_;  // until the first line is written
  std::vector<Column> columns_;
  Ending ending_;
  std::vector<Piece> endings_;  // by nim value
};

std::optional<std::string> text_ending(const Cell& cell) { return cell.text + '\n'; }

std::optional<std::string> csv_ending(const Cell& cell) {
  if (cell.text.find_first_of(",\"\r\n") == std::string::npos) return text_ending(cell);
  std::string field = "\"";
  for (const char c : cell.text) field.append(c == '"' ? 2 : 1, c);
  return field + "\"\n";
}

std::optional<std::string> json_ending(const Cell& cell) {
  return "\"value\":" + json_text(cell.text) + "}\n";
}

std::optional<std::string> bfile_ending(const Cell& cell) {
  if (!cell.number) return std::nullopt;
  return to_string(*cell.number) + '\n';
}

}  // namespace

Writer text_rows(Output& out, const Ranges& ranges) {
  std::string header;
  std::vector<Column> columns;
  for (const Range& range : ranges) {
    columns.push_back({"", "  ", std::max(range.name.size(), widest_value(range))});
    header += padded(range.name, columns.back().width) + "  ";
  }
  return std::make_unique<Rows>(out, ranges, header + "value\n", columns, text_ending);
}

Writer csv_rows(Output& out, const Ranges& ranges) {
  const std::string header =
      join(ranges, ",", [](const Range& range) { return range.name; }) + ",value\n";
  return std::make_unique<Rows>(out, ranges, header, std::vector(ranges.size(), Column{"", ","}),
                                csv_ending);
}

Writer json_rows(Output& out, const Ranges& ranges) {
  constexpr std::int64_t exact = std::int64_t{1} << 53;  // in a reader that makes numbers doubles
  std::vector<Column> columns;
  for (const Range& range : ranges) {
    if (range.name == "value")
      throw InputError("JSON has the key \"value\" already; rename that variable");
    const std::string mark = range.first < -exact || range.last > exact ? "\"" : "";
    columns.push_back(
        {format("{}\"{}\":{}", columns.empty() ? "{" : "", range.name, mark), mark + ","});
  }
  return std::make_unique<Rows>(out, ranges, "", columns, json_ending);
}

Writer bfile_rows(Output& out, const Ranges& ranges) {
  if (ranges.size() != 1) throw InputError("a b-file has one variable, not {}", ranges.size());
  return std::make_unique<Rows>(out, ranges, "", std::vector{Column{"", " "}}, bfile_ending);
}

}  // namespace grundy::cli
