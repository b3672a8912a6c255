// What to show a person when there is no formula.
#pragma once

#include <string>
#include <vector>

namespace grundy::pattern {

class Survey;

struct Hint {
  std::string topic;
  std::string text;
};

// The P-positions and their gaps, partial regularities, and the terms as the OEIS searches them.
std::vector<Hint> hints(const Survey& survey);

}  // namespace grundy::pattern
