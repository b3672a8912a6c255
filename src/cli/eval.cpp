// grundy eval: expressions from the arguments, from standard input, or typed at a prompt.
#include <algorithm>

#include <nlohmann/json.hpp>

#include <cli/command.hpp>
#include <cli/help.hpp>
#include <cli/input.hpp>
#include <cli/prompt.hpp>
#include <cli/terminal.hpp>
#include <grundy/language/scanner.hpp>

namespace grundy::cli {
namespace {

bool is_blank_or_comment(std::string_view line) {
  const Scanner scanner(line, 0);
  return scanner.at_end() || scanner.peek() == '#';
}

Status answer(Session& session, std::string_view line, std::string_view place = {}) {
  return session.attempt(place, [&] {
    const Value value = session.interpreter().evaluate(line);
    if (is_assignment(line)) return Status::answered;
    std::string text = show(session.context(), value, session.enough());
    clear_progress();
    session.out() << (session.json() ? json_text({{"result", text}})
                                     : session.shown(std::move(text)))
                  << '\n';
    if (session.context().limits().seconds() > 0.1) session.out().flush();
    return Status::answered;
  });
}

Status answer_input(Session& session) {
  Status worst = Status::answered;
  LineReader lines(session.out());
  while (worst != Status::interrupted) {
    const auto line = lines.next();
    if (!line) break;
    if (is_blank_or_comment(*line)) continue;
    worst = std::max(worst, answer(session, *line, format("line {}", lines.line_number())));
  }
  return worst;
}

std::vector<std::string> known_words(Interpreter& interpreter) {
  std::vector<std::string> words;
  for (const auto name : interpreter.catalogue().names()) words.push_back(format("{}(", name));
  for (const auto name : interpreter.scope().names()) words.emplace_back(name);
  return words;
}

Status converse(Session& session) {
  session.out() << "Grundy " GRUNDY_VERSION
                   ". Try outcome(nim(3, 4, 5)), g = nim(2), help, "
                   "help NAME or quit.\n";
  Prompt prompt([&] { return known_words(session.interpreter()); });
  while (true) {
    session.out().flush();
    const auto line = prompt.read("> ");
    if (!line || line == "quit" || line == "exit") return Status::answered;
    Scanner words(*line, 0);
    if (words.name() == "help") {
      session.attempt({}, [&] {
        print_help(session, words.name());
        return Status::answered;
      });
    } else if (!is_blank_or_comment(*line)) {
      answer(session, *line);
    }
  }
}

class Eval : public Command {
 public:
  std::vector<Option> options() override {
    return {{"EXPR", "Expressions; with none, they are read from standard input", &expressions_}};
  }

  Status run(Session& session) override {
    if (expressions_.empty()) return at_terminal() ? converse(session) : answer_input(session);
    Status worst = Status::answered;
    for (const std::string& expression : expressions_) {
      if (worst != Status::interrupted) worst = std::max(worst, answer(session, expression));
    }
    return worst;
  }

 private:
  std::vector<std::string> expressions_;
};

}  // namespace

std::unique_ptr<Command> eval_command() { return std::make_unique<Eval>(); }

}  // namespace grundy::cli
