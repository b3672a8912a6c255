#include <algorithm>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <string_view>

#include <unistd.h>

#include <cli/arguments.hpp>
#include <cli/terminal.hpp>

namespace grundy::cli {
namespace {

Status run(std::span<char* const> words, Output& out) {
  CommonOptions common;
  const auto command = parse_arguments(words, common, out);
  if (!command) return Status::answered;
  Settings settings = common.settings();
  settings.interrupted = was_interrupted;
  settings.progress = show_progress;
  catch_interrupts();
  Session session(std::move(settings), common.rules, out, common.json);
  const Status status = session.attempt({}, [&] { return command->run(session); });
  out.flush();
  std::exit(static_cast<int>(status));  // the system frees the tables faster than destructors do
}

}  // namespace
}  // namespace grundy::cli

int main(int argc, char** argv) {
  using grundy::cli::Status;
  // Whatever the parent set: a closed pipe ends the program, and a file too large is an error.
  std::signal(SIGPIPE, SIG_DFL);
  std::signal(SIGXFSZ, SIG_IGN);
  const std::span<char* const> words(argv + std::min(argc, 1), argv + argc);
  const bool json = std::ranges::count(words, std::string_view("--json")) > 0;
  try {
    grundy::cli::Output out(STDOUT_FILENO, "standard output");
    const Status status =
        reporting_errors(out, json, {}, [&] { return grundy::cli::run(words, out); });
    out.flush();
    return static_cast<int>(status);
  } catch (const std::exception& error) {  // an error could not be written to standard output
    std::fprintf(stderr, "error: %s\n", error.what());
    return static_cast<int>(Status::failed);
  }
}
