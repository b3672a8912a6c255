#include <algorithm>

#include <grundy/language/files/data_files.hpp>
#include <grundy/language/files/rows.hpp>

namespace grundy {
namespace {

bool starts_with_word(const Row& row) { return !row.fields[0].is_numeric(); }

// Passes over a title and a header, and leaves the first row of numbers in `row`. Rows that start
// with a word are a title if the last of them holds no number; else a number could be lost.
bool skip_title(RowReader& reader, Row& row, FirstLine first_line) {
  if (first_line == FirstLine::header) reader.next(row);
  std::optional<Row> last_title;
  bool more = false;
  while ((more = reader.next(row)) && starts_with_word(row)) last_title = row;
  if (last_title && (!more || std::ranges::any_of(last_title->fields, &Field::is_numeric))) {
    if (!more && last_title->fields.size() == 1) return false;
    reader.fail(*last_title,
                format("{} is not a number; if the line is a title, start it with # or write "
                       "numbers({}, \"header\")",
                       quote(excerpt(last_title->fields[0].text)), quote(reader.path())));
  }
  return more;
}

// Watches for commas that mark thousands, as in 12,500, rather than part numbers.
class ThousandsCheck {
 public:
  void see(const Row& row) {
    if (first_width_ == 0) first_width_ = row.fields.size();
    ragged_ = ragged_ || row.fields.size() != first_width_;
    for (std::size_t i = 1; plausible_ && i < row.fields.size(); ++i) {
      const Field& before = row.fields[i - 1];
      const Field& field = row.fields[i];
      if (field.commas_before == 0 || field.text.data()[-1] != ',') continue;
      plausible_ = field.text.size() == 3 && field.number >= 0 && before.number < 1000;
      padded_ = padded_ || field.text.starts_with('0');
      if (!example_) example_ = Row{row.line, row.text, {}};
    }
  }

  void conclude(const RowReader& reader) const {
    if (!plausible_ || !example_ || !(ragged_ || padded_)) return;
    reader.fail(*example_, format("the commas in {} could mark thousands or part numbers; remove "
                                  "them, or write numbers({}, \"data\") if they part numbers",
                                  quote(excerpt(example_->text)), quote(reader.path())));
  }

 private:
  std::optional<Row> example_;
  std::size_t first_width_ = 0;
  bool plausible_ = true;
  bool ragged_ = false;
  bool padded_ = false;
};

}  // namespace

List read_numbers(const std::string& path, FirstLine first_line, Limits& limits) {
  RowReader reader(path, limits);
  Row row;
  if (!skip_title(reader, row, first_line)) return {};
  const Row first{row.line, row.text, {row.fields[0]}};
  const bool first_is_alone = row.fields.size() == 1;

  ListBuilder numbers;
  ThousandsCheck thousands;
  std::size_t rows = 0;
  do {
    if (++rows == 1 && first_line == FirstLine::counts) continue;
    thousands.see(row);
    for (const Field& field : row.fields) {
      if (field.number) {
        numbers.push(*field.number);
      } else {
        numbers.push(Value(reader.integer(row, field)));
      }
    }
  } while (reader.next(row));

  List list = std::move(numbers).finish();
  if (first_line == FirstLine::data) return list;
  const auto count = first.fields[0].number;
  if (first_line == FirstLine::counts && count != std::ssize(list)) {
    reader.fail(first, format("the count is {}, but {} numbers follow",
                              excerpt(first.fields[0].text), list.size()));
  }
  if (first_line != FirstLine::counts && first_is_alone && rows < list.size() &&
      count == std::ssize(list) - 1) {
    reader.fail(first, format("{0} could be the first number or the count of the rest; write "
                              "numbers({1}, \"count\") or numbers({1}, \"data\") to choose",
                              *count, quote(path)));
  }
  thousands.conclude(reader);
  return list;
}

}  // namespace grundy
