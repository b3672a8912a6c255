// A table as its count of cells, its largest value and its last.
#include <algorithm>

#include <nlohmann/json.hpp>

#include <cli/session.hpp>
#include <cli/table/table_writer.hpp>

namespace grundy::cli {
namespace {

class Summary : public TableWriter {
 public:
  Summary(Output& out, Ranges ranges, bool json)
      : out_(out), ranges_(std::move(ranges)), json_(json) {}

  void write(Point point, const Cell& cell) override {
    last_.point.assign(point.begin(), point.end());
    last_.cell = cell;
    all_numbers_ = all_numbers_ && cell.number;
    if (all_numbers_ && (count_ == 0 || *cell.number > *largest_.cell.number)) largest_ = last_;
    ++count_;
  }

  // Only the first of the largest values, and the last value, need be written.
  void write_nim_values(Point first, std::span<const std::uint64_t> values,
                        bool as_nimbers) override {
    const std::uint64_t count = count_ + values.size();
    std::vector<std::int64_t> point(first.begin(), first.end());
    const std::size_t largest = std::ranges::max_element(values) - values.begin();
    for (const std::size_t i : {largest, values.size() - 1}) {
      point.back() = first.back() + static_cast<std::int64_t>(i);
      write(point, nim_value_cell(values[i], as_nimbers));
    }
    count_ = count;
  }

  void finish() override {
    if (count_ == 0) return;
    if (json_) {
      Json json = {{"count", count_}};
      if (all_numbers_) json["largest"] = largest_.cell.text;
      json["last"] = last_.cell.text;
      out_ << json_text(json) << '\n';
      return;
    }
    out_ << "Count: " << count_ << '\n';
    if (all_numbers_) out_ << "Largest: " << text(largest_) << '\n';
    out_ << "Last: " << text(last_) << '\n';
  }

 private:
  struct Placed {
    std::vector<std::int64_t> point;
    Cell cell;
  };

  std::string text(const Placed& placed) const {
    return format("{} at {}", placed.cell.text, point_text(ranges_, placed.point));
  }

  Output& out_;
  Ranges ranges_;
  bool json_;
  std::uint64_t count_ = 0;
  bool all_numbers_ = true;
  Placed largest_, last_;
};

}  // namespace

Writer summary(Output& out, const Ranges& ranges, bool json) {
  return std::make_unique<Summary>(out, ranges, json);
}

}  // namespace grundy::cli
