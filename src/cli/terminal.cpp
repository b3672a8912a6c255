#include <atomic>
#include <csignal>
#include <cstdio>
#include <string>

#include <unistd.h>

#include <cli/terminal.hpp>
#include <grundy/base/format.hpp>

namespace grundy::cli {
namespace {

std::atomic<bool> interrupted = false;
std::atomic<bool> progress_shown = false;

std::string rounded(double count) {
  if (count >= 1e9) return format("{:.1f} billion", count / 1e9);
  if (count >= 1e6) return format("{:.1f} million", count / 1e6);
  return format("{:.0f}", count);
}

}  // namespace

void catch_interrupts() {
  interrupted = false;
  struct sigaction action = {};
  action.sa_handler = [](int /*signal*/) { interrupted = true; };
  action.sa_flags = SA_RESETHAND;
  sigaction(SIGINT, &action, nullptr);
}

bool was_interrupted() { return interrupted; }

void show_progress(const Progress& progress) {
  if (isatty(STDERR_FILENO) != 1) return;
  const auto done = static_cast<double>(progress.done);
  const auto total = static_cast<double>(progress.total);
  const std::string share = total > 0 ? format(" ({:.0f}%)", 100 * done / total) : "";
  std::fputs(format("\r{} {}{} in {:.0f} s, {} a second\x1b[K", rounded(done), progress.unit, share,
                    progress.seconds, rounded(done / progress.seconds))
                 .c_str(),
             stderr);
  progress_shown = true;
}

void clear_progress() {
  if (progress_shown && progress_shown.exchange(false)) std::fputs("\r\x1b[K", stderr);
}

}  // namespace grundy::cli
