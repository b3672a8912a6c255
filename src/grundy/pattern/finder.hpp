// From a table to a formula. docs/patterns.md gives the method.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <grundy/base/context.hpp>
#include <grundy/pattern/formula.hpp>
#include <grundy/pattern/hints.hpp>
#include <grundy/pattern/source.hpp>

namespace grundy::pattern {

enum class Status : std::uint8_t { none, observed, proved };

constexpr std::string_view name(Status status) {
  return status == Status::none ? "none" : status == Status::observed ? "observed" : "proved";
}

struct Finding {
  Status status = Status::none;
  std::optional<Formula> formula = {};
  std::string kind = {};     // of the formula
  std::string theorem = {};  // that proves it

  std::vector<Axis> checked = {};        // the box in which every cell was computed
  std::vector<std::string> orders = {};  // to which that box was kept, such as "a < b"
  std::size_t probes = 0;                // further points at which the formula held
  Number farthest_probe = 0;

  // Where there is no formula, what may help a person; otherwise, any cause for caution.
  std::vector<Hint> hints = {};
};

inline constexpr double default_extension_seconds = 2;

// `extension_seconds` bounds the time spent on the table beyond the ranges asked for.
Finding find_pattern(Context& context, const Source& source,
                     double extension_seconds = default_extension_seconds);

// The grounds for the status, in a line: the theorem, or the ranges and points checked.
std::string grounds(const Finding& finding);

}  // namespace grundy::pattern
