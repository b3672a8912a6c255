// Line editing at a terminal, with history and completion.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

struct editline;
struct history;

namespace grundy::cli {

// Whether a person is typing: standard input and output are both terminals.
bool at_terminal();

class Prompt {
 public:
  using Words = std::function<std::vector<std::string>()>;

  // Tab completes to one of `words`.
  explicit Prompt(Words words);
  Prompt(const Prompt&) = delete;
  Prompt& operator=(const Prompt&) = delete;
  ~Prompt();

  // The next line, without its ending; nothing after Ctrl-D. Ctrl-C gives an empty line.
  std::optional<std::string> read(std::string label);

 private:
  static Prompt& of(editline* editor);
  unsigned char complete();

  Words words_;
  std::string label_;
  editline* editor_;
  struct history* history_;
};

}  // namespace grundy::cli
