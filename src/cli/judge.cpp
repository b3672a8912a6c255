// grundy judge: a contest problem's input on standard input, answered in its exact format.
#include <cli/command.hpp>
#include <cli/judge/formats.hpp>

namespace grundy::cli {
namespace {

struct Format {
  std::string_view name;
  void (*answer)(Context&, TokenReader&, Output&);
};

constexpr Format formats[] = {
    {"poj1678", poj1678},
    {"poj1740", poj1740},
    {"poj2599", poj2599},
    {"poj3533", poj3533},
    {"poj3710", poj3710},
    {"poj3922", poj3922},
    {"nim_product_64", nim_product_64},
};

class Judge : public Command {
 public:
  std::vector<Option> options() override {
    Option problem{"PROBLEM", "The contest problem", &problem_};
    for (const Format& format : formats) problem.choices.emplace_back(format.name);
    return {problem};
  }

  Status run(Session& session) override {
    TokenReader in(session.out(), session.context().limits());
    for (const Format& format : formats) {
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
