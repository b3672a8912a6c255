// Names in the language, which ignore case.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace grundy {

std::string lower_case(std::string_view text);

bool same_name(std::string_view a, std::string_view b);

// Orders names without regard to case, for maps.
struct NameOrder {
  using is_transparent = void;
  bool operator()(std::string_view a, std::string_view b) const;
};

// The length of the name that `text` starts with; 0 if it starts with none.
std::size_t name_length(std::string_view text);

// "; did you mean X?" for the candidate nearest to `name`, or "" if none is near.
std::string suggestion(std::string_view name, std::span<const std::string_view> candidates);

}  // namespace grundy
