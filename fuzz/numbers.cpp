// A byte that says what the first line is, and then a file of numbers. Saved with other line ends,
// it must give the same list.
#include <boost/algorithm/string/replace.hpp>

#include <grundy/language/files/data_files.hpp>

#include "harness.hpp"

namespace grundy::fuzzing {

void fuzz(std::string_view input) {
  const auto first_line = static_cast<FirstLine>(take_choice(input, 4));
  Limits limits(tight_settings());
  const auto read = [&](std::string_view bytes) {
    return to_expression(read_numbers(file_holding(bytes), first_line, limits));
  };
  const std::string list = read(input);
  if (input.find('\r') != std::string_view::npos) return;
  const std::string saved = boost::replace_all_copy(std::string(input), "\n", "\r\n");
  accepted([&] { require(read(saved) == list, list); });
}

}  // namespace grundy::fuzzing
