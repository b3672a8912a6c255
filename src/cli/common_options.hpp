// The options that every command takes.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <cli/command.hpp>

namespace grundy::cli {

struct CommonOptions {
  bool json = false;
  std::vector<std::string> rules;
  std::optional<std::string> threads;
  std::optional<std::string> memory;
  std::optional<std::string> timeout;

  std::vector<Option> options();

  // Throws InputError on a value that makes no sense.
  Settings settings() const;
};

// The value of an option that takes a positive time; otherwise throws InputError.
double seconds(std::string_view option, std::string_view text);

// The value of an option that takes a whole number in a range; otherwise throws InputError.
std::uint64_t whole_number(std::string_view option, std::string_view text, std::uint64_t least,
                           std::uint64_t most);

}  // namespace grundy::cli
