// grundy games: the catalogue, as a list or one entry at a time.
#include <nlohmann/json.hpp>

#include <cli/command.hpp>
#include <cli/help.hpp>
#include <grundy/language/names.hpp>

namespace grundy::cli {
namespace {

std::string wrapped(std::string_view text) {
  constexpr std::size_t width = 80;
  std::string lines;
  while (text.size() > width && text.rfind(' ', width) != std::string_view::npos) {
    const std::size_t cut = text.rfind(' ', width);
    lines += format("{}\n", text.substr(0, cut));
    text.remove_prefix(cut + 1);
  }
  return lines.append(text);
}

void print_json(Output& out, const Section& section, const Entry& entry) {
  out << json_text({{"name", entry.name},
                    {"kind", section.holds == Section::Holds::games ? "game" : "function"},
                    {"section", section.title},
                    {"usage", entry.usage},
                    {"summary", entry.summary},
                    {"details", entry.details},
                    {"example", entry.example}})
      << '\n';
}

void explain(Output& out, const Section& section, const Entry& entry) {
  out << wrapped(entry.usage) << "\n\n" << entry.summary << ".\n";
  if (!entry.details.empty()) out << '\n' << wrapped(entry.details) << '\n';
  if (entry.example.empty()) return;
  out << "\nExample: grundy " << (section.holds == Section::Holds::games ? "solve" : "eval") << " '"
      << entry.example << "'\n";
}

class Games : public Command {
 public:
  std::vector<Option> options() override { return {{"NAME", "A game or function", &name_}}; }

  Status run(Session& session) override {
    print_help(session, name_);
    return Status::answered;
  }

 private:
  std::optional<std::string> name_;
};

}  // namespace

void print_help(Session& session, std::optional<std::string_view> name) {
  const Catalogue& catalogue = session.interpreter().catalogue();
  if (name && !catalogue.find(*name)) throw InputError(catalogue.unknown(*name));
  Output& out = session.out();
  std::string_view title;
  for (const Section& section : catalogue.sections()) {
    for (const Entry& entry : section.entries) {
      if (name && !same_name(entry.name, *name)) continue;
      if (session.json()) {
        print_json(out, section, entry);
      } else if (name) {
        explain(out, section, entry);
      } else {
        if (title != section.title) out << (title.empty() ? "" : "\n") << section.title << '\n';
        title = section.title;
        out << format("  {:<21}{}\n", entry.name, entry.summary);
      }
    }
  }
}

std::unique_ptr<Command> games_command() { return std::make_unique<Games>(); }

}  // namespace grundy::cli
