// The catalogue, explained to a user.
#pragma once

#include <optional>
#include <string_view>

#include <cli/session.hpp>

namespace grundy::cli {

// Explains the game or function of that name, or lists them all.
void print_help(Session& session, std::optional<std::string_view> name);

}  // namespace grundy::cli
