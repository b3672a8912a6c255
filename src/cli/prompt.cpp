#include <algorithm>
#include <cctype>
#include <cerrno>
#include <clocale>
#include <cstdio>
#include <utility>

#include <histedit.h>
#include <unistd.h>

#include <cli/prompt.hpp>
#include <cli/terminal.hpp>
#include <grundy/base/format.hpp>
#include <grundy/language/names.hpp>

namespace grundy::cli {

bool at_terminal() { return isatty(STDIN_FILENO) == 1 && isatty(STDOUT_FILENO) == 1; }

Prompt::Prompt(Words words) : words_(std::move(words)) {
  constexpr int lines_remembered = 1000;
  std::setlocale(LC_CTYPE, "");
  editor_ = el_init("grundy", stdin, stdout, stderr);
  history_ = history_init();
  HistEvent event;
  ::history(history_, &event, H_SETSIZE, lines_remembered);
  ::history(history_, &event, H_SETUNIQUE, 1);
  el_set(editor_, EL_CLIENTDATA, this);
  el_set(editor_, EL_EDITOR, "emacs");
  el_set(editor_, EL_SIGNAL, 1);
  el_set(editor_, EL_HIST, ::history, history_);
  el_set(editor_, EL_PROMPT, +[](EditLine* editor) { return of(editor).label_.data(); });
  el_set(
      editor_, EL_ADDFN, "complete", "Complete a name",
      +[](EditLine* editor, int /*key*/) { return of(editor).complete(); });
  el_set(editor_, EL_BIND, "^I", "complete", nullptr);
  el_set(editor_, EL_BIND, "^R", "em-inc-search-prev", nullptr);
  el_set(editor_, EL_BIND, "\\e[3~", "ed-delete-next-char", nullptr);
}

Prompt::~Prompt() {
  el_end(editor_);
  history_end(history_);
}

std::optional<std::string> Prompt::read(std::string label) {
  label_ = std::move(label);
  catch_interrupts();
  int length = 0;
  const char* typed = el_gets(editor_, &length);
  const bool interrupted = was_interrupted();
  catch_interrupts();
  if (!typed) {
    std::fputs("\n", stdout);
    std::fflush(stdout);
    return interrupted ? std::optional<std::string>("") : std::nullopt;
  }
  std::string line = typed;
  if (line.ends_with('\n')) line.pop_back();
  HistEvent event;
  if (!line.empty()) ::history(history_, &event, H_ENTER, line.c_str());
  return line;
}

Prompt& Prompt::of(EditLine* editor) {
  void* prompt = nullptr;
  el_get(editor, EL_CLIENTDATA, &prompt);
  return *static_cast<Prompt*>(prompt);
}

unsigned char Prompt::complete() {
  const LineInfo* line = el_line(editor_);
  const char* start = line->cursor;
  const auto in_name = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; };
  while (start > line->buffer && in_name(start[-1])) --start;
  const std::string typed = lower_case({start, line->cursor});

  std::vector<std::string> matches = words_();
  std::erase_if(matches, [&](const std::string& word) { return !word.starts_with(typed); });
  if (matches.empty()) return CC_REFRESH_BEEP;
  std::ranges::sort(matches);
  const std::string& first = matches.front();
  const std::string shared(first.begin(), std::ranges::mismatch(first, matches.back()).in1);
  if (shared.size() > typed.size()) {
    el_insertstr(editor_, shared.c_str() + typed.size());
    return CC_REFRESH;
  }
  std::printf("\n%s\n", join(matches, "  ", std::identity()).c_str());
  return CC_REDISPLAY;
}

}  // namespace grundy::cli
