#include <algorithm>

#include <CLI/CLI.hpp>
#include <cli/arguments.hpp>
#include <grundy/language/names.hpp>

namespace grundy::cli {
namespace {

constexpr std::string_view about =
    "Grundy solves combinatorial games exactly. With no command it reads expressions.\n"
    "Try: grundy solve 'nim(3, 4, 5)'";

bool lists(const Option& option, std::string_view word) {
  return format(",{},", option.names).find(format(",{},", word)) != std::string::npos;
}

// CLI11 would take an expression that begins with a minus sign for an option, and would split one
// in square brackets at its commas. A leading space hides them from it.
bool must_hide(std::string_view word, const std::vector<Option>& options) {
  if (word.starts_with('[')) return true;
  return word.starts_with('-') && !word.starts_with("--") && word != "-h" &&
         std::ranges::none_of(options, [&](const Option& option) { return lists(option, word); });
}

std::string unhide(const std::string& word) {
  return word.starts_with(" -") || word.starts_with(" [") ? word.substr(1) : word;
}

void add(CLI::App& app, const Option& option) {
  const std::string names(option.names);
  const std::string help(option.help);
  if (bool* const* flag = std::get_if<bool*>(&option.target)) {
    app.add_flag_callback(names, [flag = *flag] { *flag = true; }, help);
    return;
  }
  const auto store = [option](const CLI::results_t& words) {
    for (const std::string& hidden : words) {
      const std::string word = unhide(option.choices.empty() ? hidden : lower_case(hidden));
      if (!option.choices.empty() && std::ranges::count(option.choices, word) == 0) {
        throw InputError("{} must be one of {}, not {}", option.names,
                         join(option.choices, ", ", std::identity()), quote(excerpt(word)));
      }
      if (auto* many = std::get_if<std::vector<std::string>*>(&option.target)) {
        (*many)->push_back(word);
      } else if (auto* required = std::get_if<std::string*>(&option.target)) {
        **required = word;
      } else {
        *std::get<std::optional<std::string>*>(option.target) = word;
      }
    }
    return true;
  };
  CLI::Option* added = app.add_option(names, store, help);
  added->type_name(option.choices.empty() ? std::string(option.value_name)
                                          : join(option.choices, "|", std::identity()));
  added->required(std::holds_alternative<std::string*>(option.target));
  if (std::holds_alternative<std::vector<std::string>*>(option.target)) {
    added->take_all();
    if (!names.starts_with('-')) added->expected(1, -1)->allow_extra_args();
  }
}

// The first word that is neither an option nor an option's value.
auto find_command_word(std::vector<std::string>& words, const std::vector<Option>& common) {
  auto word = words.begin();
  while (word != words.end() && word->starts_with('-')) {
    const bool takes_value = std::ranges::any_of(common, [&](const Option& option) {
      return lists(option, *word) && !std::holds_alternative<bool*>(option.target);
    });
    word += takes_value && word + 1 != words.end() ? 2 : 1;
  }
  return word;
}

const CommandInfo& command_named(std::string_view name) {
  std::vector<std::string_view> names;
  for (const CommandInfo& info : commands()) {
    if (same_name(info.name, name)) return info;
    names.push_back(info.name);
  }
  if (name.find('(') != std::string_view::npos) {
    throw InputError("an expression needs a command before it, such as solve or eval");
  }
  throw InputError("there is no command named {}{}", excerpt(name), suggestion(name, names));
}

std::string overview() {
  std::string text = format("{}\n\nUsage: grundy COMMAND [OPTIONS]\n\nCommands:\n", about);
  for (const CommandInfo& info : commands())
    text += format("  {:<10}{}\n", info.name, info.summary);
  return text + "\n`grundy COMMAND --help` lists a command's options.\n";
}

}  // namespace

std::unique_ptr<Command> parse_arguments(std::span<char* const> arguments, CommonOptions& common,
                                         Output& out) {
  std::vector<std::string> words(arguments.begin(), arguments.end());
  const auto given = [&](std::string_view word) { return std::ranges::count(words, word) > 0; };
  const std::vector<Option> common_options = common.options();
  if (!words.empty() && words[0] == "help") words[0] = "--help";
  const auto command_word = find_command_word(words, common_options);
  if (command_word == words.end() && (given("--help") || given("-h") || given("--version"))) {
    out << (given("--version") ? "grundy " GRUNDY_VERSION "\n" : overview());
    return nullptr;
  }
  const CommandInfo& info = command_named(command_word == words.end() ? "eval" : *command_word);
  if (command_word != words.end()) words.erase(command_word);

  std::unique_ptr<Command> command = info.make();
  std::vector<Option> options = command->options();
  options.insert(options.end(), common_options.begin(), common_options.end());
  CLI::App app(std::string(info.summary), format("grundy {}", info.name));
  for (const Option& option : options) add(app, option);
  for (std::string& word : words) {
    if (must_hide(word, options)) word.insert(0, " ");
  }
  std::ranges::reverse(words);
  try {
    app.parse(words);
  } catch (const CLI::CallForHelp&) {
    out << app.help();
    return nullptr;
  } catch (const CLI::ParseError& error) {
    throw InputError("{}; see `grundy {} --help`", error.what(), info.name);
  }
  return command;
}

}  // namespace grundy::cli
