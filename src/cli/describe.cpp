// grundy describe: the manual page and shell completion, made from the commands' own options.
#include <cli/command.hpp>
#include <cli/common_options.hpp>

namespace grundy::cli {
namespace {

std::string replaced(std::string_view text, char from, std::string_view to) {
  std::string result;
  for (const char c : text) result += c == from ? to : std::string_view(&c, 1);
  return result;
}

std::string roff(std::string_view text) {
  return "\\&" + replaced(replaced(replaced(text, '\\', "\\e"), '-', "\\-"), '\'', "\\(aq");
}

std::string manual_options(const std::vector<Option>& options) {
  std::string text;
  for (const Option& option : options) {
    const std::string value = option.choices.empty() ? std::string(option.value_name)
                                                     : join(option.choices, "|", std::identity());
    text += format(".TP\n\\fB{}\\fR {}\n{}.\n", roff(replaced(option.names, ',', ", ")),
                   roff(value), roff(option.help));
  }
  return text;
}

std::string manual(const Catalogue& catalogue) {
  std::string text =
      ".TH GRUNDY 1 \"\" \"Grundy " GRUNDY_VERSION
      "\"\n"
      ".SH NAME\ngrundy \\- solve combinatorial games exactly\n"
      ".SH SYNOPSIS\n\\fBgrundy\\fR \\fICOMMAND\\fR [\\fIOPTIONS\\fR]\n.SH COMMANDS\n";
  for (const CommandInfo& info : commands()) {
    text += format(".SS {}\n{}.\n{}", info.name, roff(info.summary),
                   manual_options(info.make()->options()));
  }
  text += ".SH OPTIONS OF EVERY COMMAND\n" + manual_options(CommonOptions().options());
  text += ".SH GAMES AND FUNCTIONS\n";
  for (const Section& section : catalogue.sections()) {
    text += format(".SS {}\n", roff(section.title));
    for (const Entry& entry : section.entries) {
      text +=
          format(".TP\n{}\n{}. {}\n", roff(entry.usage), roff(entry.summary), roff(entry.details));
    }
  }
  return text +
         ".SH EXIT STATUS\n0 answered; 1 the system failed, or no formula to emit; 2 bad input; "
         "3 a limit was reached; 130 interrupted.\n";
}

// A case of the completion function: the choices after an option, else options or positional
// choices.
std::string completion_case(const CommandInfo& info) {
  const auto command = info.make();
  CommonOptions common;
  std::vector<Option> options = command->options();
  std::ranges::copy(common.options(), std::back_inserter(options));
  std::string flags = "--help";
  std::string words = info.name == "games" ? "$names" : "";
  std::string values;
  for (const Option& option : options) {
    const std::string choices = join(option.choices, " ", std::identity());
    if (!option.names.starts_with('-')) {
      words += choices;
      continue;
    }
    flags += ' ' + replaced(option.names, ',', " ");
    if (choices.empty()) continue;
    values += format("      [[ $previous == {} ]] && words='{}'\n", option.names, choices);
  }
  return format("    {})\n      flags='{}'\n      words=\"{}\"\n{}      ;;\n", info.name, flags,
                words, values);
}

std::string completion(const Catalogue& catalogue) {
  return format(R"(_grundy() {{
  local current=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD-1]}}
  local names='{}' flags='--help --version' words=
  case ${{COMP_WORDS[1]}} in
{}  esac
  ((COMP_CWORD == 1)) && words='{}'
  [[ $current == -* ]] && words=$flags
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}}
complete -o default -F _grundy grundy
)",
                join(catalogue.names(), " ", std::identity()),
                join(commands(), "", completion_case),
                join(commands(), " ", [](const CommandInfo& info) { return info.name; }));
}

class Describe : public Command {
 public:
  std::vector<Option> options() override {
    return {{"FORM", "A manual page, or completion for bash", &form_, {}, {"man", "bash"}}};
  }

  Status run(Session& session) override {
    const Catalogue& catalogue = session.interpreter().catalogue();
    session.out() << (form_ == "man" ? manual(catalogue) : completion(catalogue));
    return Status::answered;
  }

 private:
  std::string form_;
};

}  // namespace

std::unique_ptr<Command> describe_command() { return std::make_unique<Describe>(); }

}  // namespace grundy::cli
