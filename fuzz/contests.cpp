// A byte that picks a contest format, and then its input.
#include <cstdio>

#include <fcntl.h>

#include <cli/judge/formats.hpp>

#include "harness.hpp"

namespace grundy::fuzzing {

void fuzz(std::string_view input) {
  static const int nowhere = open("/dev/null", O_WRONLY);
  const cli::ContestFormat& contest =
      cli::contest_formats[take_choice(input, std::size(cli::contest_formats))];
  require(std::freopen(file_holding(input).c_str(), "r", stdin) != nullptr, "the input is opened");
  Context context(tight_settings());
  cli::Output answers(nowhere, "the answers");
  cli::TokenReader tokens(answers, context.limits());
  contest.answer(context, tokens, answers);
}

}  // namespace grundy::fuzzing
