// Lines of text: the move that a player types, and then the descriptions of the legal ones.
#include <vector>

#include <boost/algorithm/string/split.hpp>

#include <grundy/language/move_reader.hpp>

#include "harness.hpp"

namespace grundy::fuzzing {

void fuzz(std::string_view input) {
  std::vector<std::string> lines;
  boost::split(lines, input, [](char c) { return c == '\n'; });
  if (lines.size() < 2) return;
  const auto legal = std::span(lines).subspan(1);
  require(read_move(lines[0], legal) < legal.size(), "the move is one of the legal ones");
}

}  // namespace grundy::fuzzing
