// Reads the command line. This is the only file that includes CLI11, which is slow to compile.
#pragma once

#include <memory>
#include <span>

#include <cli/command.hpp>
#include <cli/common_options.hpp>

namespace grundy::cli {

// The command that the words name, with its options and `common` filled in. Null if they ask for
// help or the version, which is then written to `out`. Throws InputError on bad usage.
std::unique_ptr<Command> parse_arguments(std::span<char* const> words, CommonOptions& common,
                                         Output& out);

}  // namespace grundy::cli
