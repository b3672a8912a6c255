#include <algorithm>
#include <charconv>
#include <cstring>
#include <utility>

#include <grundy/base/error.hpp>
#include <grundy/base/text_file.hpp>
#include <grundy/language/files/rows.hpp>

namespace grundy {
namespace {

constexpr std::string_view no_break_space = "\xC2\xA0";
constexpr std::string_view minus_sign = "\xE2\x88\x92";

bool is_digit(char c) { return c >= '0' && c <= '9'; }
bool ends_line(char c) { return c == '\n' || c == '\r' || c == '\0'; }

// What spreadsheets and data frames write for a number that they do not have.
constexpr std::string_view missing_numbers[] = {
    "NaN",  "nan",   "N/A",   "n/a",    "inf",    "-inf",    "Infinity", "-Infinity",
    "#N/A", "#REF!", "#NUM!", "#NULL!", "#NAME?", "#VALUE!", "#DIV/0!"};

// The text ends with a zero byte, so it is safe to look one past a byte that is not zero.
bool starts_comment(const char* at) {
  if (*at != '#') return *at == '%' || (*at == '/' && at[1] == '/');
  return std::ranges::none_of(missing_numbers, [&](std::string_view word) {
    return std::strncmp(at, word.data(), word.size()) == 0;
  });
}

bool starts_with_wide_digit(std::string_view text) { return text >= "\uFF10" && text < "\uFF1A"; }

std::size_t space_length(const char* at) {
  return *at == ' ' ? 1 : *at == no_break_space[0] && at[1] == no_break_space[1] ? 2 : 0;
}

bool parts_columns(char c) { return c == '\t' || c == ',' || c == ';' || c == '|'; }

bool ends_field(const char* at) {
  return ends_line(*at) || space_length(at) > 0 || parts_columns(*at);
}

}  // namespace

bool Field::is_numeric() const {
  if (number || starts_with_wide_digit(text) || std::ranges::count(missing_numbers, text) > 0)
    return true;
  const std::string_view rest = text.substr(text.starts_with(minus_sign) ? minus_sign.size() : 0);
  return std::ranges::any_of(rest, is_digit) && !rest.starts_with('e') && !rest.starts_with('E') &&
         rest.find_first_not_of("0123456789+-.,eE' ") == std::string_view::npos;
}

RowReader::RowReader(std::string path, Limits& limits)
    : path_(std::move(path)),
      text_(read_text_file(path_, limits)),
      cursor_(text_.c_str()),
      ticker_(limits) {}

std::size_t RowReader::line_count() const { return std::ranges::count(text_, '\n') + 1; }

bool RowReader::next(Row& row) {
  row.fields.clear();
  while (row.fields.empty() && *cursor_ != '\0') read_line(row);
  return !row.fields.empty();
}

void RowReader::read_line(Row& row) {
  const char* const start = cursor_;
  row.line = ++line_;
  Field gap;
  read_plain_numbers(row, gap);
  while (!ends_line(*cursor_) && !starts_comment(cursor_)) {
    if (!ends_field(cursor_)) {
      read_field(row, std::exchange(gap, {}));
    } else if (parts_columns(*cursor_)) {
      gap.starts_column = true;
      gap.commas_before += *cursor_++ == '\t' ? 0 : 1;
    } else {
      cursor_ += space_length(cursor_);
    }
  }
  while (!ends_line(*cursor_)) ++cursor_;
  row.text = {start, cursor_};
  if (*cursor_ == '\r') ++cursor_;
  if (*cursor_ == '\n') ++cursor_;
}

// Most lines are only short runs of digits, each with one separator after it.
void RowReader::read_plain_numbers(Row& row, Field& gap) {
  constexpr std::ptrdiff_t most_digits = 18;
  for (const char* at = cursor_; is_digit(*at); cursor_ = ++at) {
    std::uint64_t number = 0;
    for (; is_digit(*at); ++at) number = 10 * number + (*at - '0');
    const char next = *at;
    if (at - cursor_ > most_digits || !(ends_line(next) || next == ' ' || parts_columns(next)))
      return;
    ticker_.tick();
    Field& field = row.fields.emplace_back();
    field.text = {cursor_, at};
    field.number = static_cast<std::int64_t>(number);
    field.commas_before = gap.commas_before;
    field.starts_column = gap.starts_column;
    cursor_ = at;
    if (ends_line(next)) return;
    gap.starts_column = next != ' ';
    gap.commas_before = next != ' ' && next != '\t' ? 1 : 0;
  }
}

void RowReader::read_field(Row& row, Field field) {
  ticker_.tick();
  field.quoted = *cursor_ == '"';
  const char* const start = cursor_ += field.quoted ? 1 : 0;
  if (field.quoted) {
    for (; *cursor_ != '"' || cursor_[1] == '"'; cursor_ += *cursor_ == '"' ? 2 : 1) {
      if (ends_line(*cursor_)) fail(row, "a quote is not closed");
    }
    field.text = {start, cursor_++};
    while (field.text.starts_with(' ')) field.text.remove_prefix(1);
    while (field.text.ends_with(' ')) field.text.remove_suffix(1);
  } else {
    while (is_digit(*cursor_)) ++cursor_;
    const bool ends_at_comment = cursor_ != start && *cursor_ != '%' && starts_comment(cursor_);
    while (!ends_at_comment && !ends_field(cursor_)) ++cursor_;
    field.text = {start, cursor_};
  }
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(field.text.begin(), field.text.end(), number);
  if (error == std::errc{} && end == field.text.end()) field.number = number;
  if (!field.text.empty()) row.fields.push_back(field);
}

Integer RowReader::integer(const Row& row, const Field& field) const {
  std::string text(field.text);
  if (text.starts_with(minus_sign)) text.replace(0, minus_sign.size(), "-");
  // Three zeros could as well be thousands.
  if (text.ends_with(".0") || text.ends_with(".00")) text.resize(text.rfind('.'));
  auto number = parse_integer(text);
  if (!number) {
    fail(row, format("{} is not an integer in plain digits", quote(excerpt(field.text))));
  }
  return std::move(*number);
}

void RowReader::fail(const Row& row, std::string_view reason) const {
  throw InputError("{}, line {}: {}", path_, row.line, reason);
}

}  // namespace grundy
