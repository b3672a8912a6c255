// grundy eval: expressions from the arguments, from standard input, or typed at a prompt.
#include <cli/batch.hpp>
#include <cli/command.hpp>
#include <cli/common_options.hpp>
#include <cli/help.hpp>
#include <cli/input.hpp>
#include <cli/prompt.hpp>
#include <grundy/language/scanner.hpp>

namespace grundy::cli {
namespace {

bool is_blank_or_comment(std::string_view line) {
  const Scanner scanner(line, 0);
  return scanner.at_end() || scanner.peek() == '#';
}

void submit_input(Batch& batch, Output& answers) {
  LineReader lines(answers);
  while (const auto line = lines.next()) {
    if (!is_blank_or_comment(*line) && !batch.submit(*line, format("line {}", lines.line_number())))
      return;
  }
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
      make_batch(session, 1)->submit(*line, {});
    }
  }
}

class Eval : public Command {
 public:
  std::vector<Option> options() override {
    return {{"EXPR", "Expressions; with none, they are read from standard input", &expressions_},
            {"--jobs", "Lines to answer at a time; the answers keep their order", &jobs_, "N"}};
  }

  Status run(Session& session) override {
    const auto jobs = static_cast<unsigned>(jobs_ ? whole_number("--jobs", *jobs_, 1, 1024) : 1);
    if (expressions_.empty() && at_terminal()) return converse(session);
    const auto batch = make_batch(session, jobs);
    for (const std::string& expression : expressions_) {
      if (!batch->submit(expression, {})) break;
    }
    try {
      Output unused(-1, "");  // the jobs flush their own answers
      if (expressions_.empty()) submit_input(*batch, jobs == 1 ? session.out() : unused);
    } catch (const Error&) {
      if (batch->finish() == Status::interrupted) return Status::interrupted;
      throw;
    }
    return batch->finish();
  }

 private:
  std::vector<std::string> expressions_;
  std::optional<std::string> jobs_;
};

}  // namespace

std::unique_ptr<Command> eval_command() { return std::make_unique<Eval>(); }

}  // namespace grundy::cli
