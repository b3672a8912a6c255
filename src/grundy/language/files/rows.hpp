// The rows of a text file of data, however they are separated.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <grundy/base/integer.hpp>
#include <grundy/base/limits.hpp>

namespace grundy {

struct Field {
  std::string_view text;               // without its quotes
  std::optional<std::int64_t> number;  // if it is plainly a 64-bit integer
  int commas_before = 0;               // and semicolons, since the last field
  bool starts_column = false;          // more than spaces parts it from the last field
  bool quoted = false;

  // Whether it is meant as a number, even one that cannot be read.
  bool is_numeric() const;
};

struct Row {
  std::size_t line = 0;
  std::string_view text;
  std::vector<Field> fields;  // never empty
};

// Fields are parted by spaces, tabs, commas, semicolons or bars, and may be in double quotes. A
// comment runs from #, % or // to the end of the line. Lines with no field are passed over.
class RowReader {
 public:
  RowReader(std::string path, Limits& limits);
  RowReader(const RowReader&) = delete;
  RowReader& operator=(const RowReader&) = delete;

  const std::string& path() const { return path_; }
  std::size_t line_count() const;

  // False at the end. The row's text lasts as long as the reader.
  bool next(Row& row);

  // The integer in a numeric field, which may be written as 7, +7 or 7.0. Otherwise fails.
  Integer integer(const Row& row, const Field& field) const;

  // Throws InputError with the file's name and the row's line.
  [[noreturn]] void fail(const Row& row, std::string_view reason) const;

 private:
  void read_line(Row& row);
  void read_plain_numbers(Row& row, Field& gap);
  void read_field(Row& row, Field field);

  std::string path_;
  std::string text_;
  const char* cursor_;
  std::size_t line_ = 0;
  Ticker ticker_;
};

}  // namespace grundy
