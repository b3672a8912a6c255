// grundy judge: a contest problem's input on standard input, answered in its exact format.
#include <cli/command.hpp>
#include <cli/judge/formats.hpp>

namespace grundy::cli {
namespace {

class Judge : public Command {
 public:
  std::vector<Option> options() override {
    Option problem{"PROBLEM", "The contest problem", &problem_};
    for (const ContestFormat& format : contest_formats) problem.choices.emplace_back(format.name);
    return {problem};
  }

  Status run(Session& session) override {
    TokenReader in(session.out(), session.context().limits());
    for (const ContestFormat& format : contest_formats) {
      if (format.name == problem_) format.answer(session.context(), in, session.out());
    }
    return Status::answered;
  }

 private:
  std::string problem_;
};

}  // namespace

std::unique_ptr<Command> judge_command() { return std::make_unique<Judge>(); }

}  // namespace grundy::cli
