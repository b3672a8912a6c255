// A finding, in the words that the front ends share.
#pragma once

#include <string>
#include <string_view>

#include <grundy/pattern/finder.hpp>

namespace grundy::pattern {

// The status and its grounds.
std::string status_line(const Finding& finding);

// The finding's formula as source text, under a comment on what it gives and how far that is known.
std::string emit(const Finding& finding, Language language, std::string_view subject);

}  // namespace grundy::pattern
