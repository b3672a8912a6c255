// Where a table comes from. This is all that the finder knows of a game.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include <grundy/pattern/term.hpp>

namespace grundy::pattern {

// A variable and its inclusive range.
struct Axis {
  std::string name;
  Number first;
  Number last;
};

// An integer, or a label such as "P" or "true". One table holds only one of the two.
using Entry = std::variant<Number, std::string>;

// What a theorem says of a table in one variable: the value at n + period is that at n plus the
// saltus, for every n from the preperiod on.
struct Proof {
  Number preperiod;
  Number period;
  Number saltus;
  std::string theorem;
};

struct Source {
  std::vector<Axis> axes;
  // The entry at a point, which has a coordinate for each axis. Throws InputError where there is
  // none. Long work must poll the limits of the finder's context.
  std::function<Entry(std::span<const Number>)> entry;
  bool can_extend = true;  // whether `entry` may be asked about points past the ranges
  // If given, tries to prove a period from the values up to its argument.
  std::function<std::optional<Proof>(Number)> prove = {};
};

// A fixed list, as the values at n = first, first + 1 and so on.
Source list_source(std::vector<Entry> entries, Number first = 0, std::string name = "n");

}  // namespace grundy::pattern
