#include <algorithm>
#include <utility>

#include <grundy/language/catalogue.hpp>
#include <grundy/language/names.hpp>

namespace grundy {

// Each is defined in the file of that name in catalogue/.
namespace catalogue {
Section nim_games();
Section heap_games();
Section coin_games();
Section scoring_games();
Section graph_games();
Section board_games();
Section impartial_forms();
Section row_games();
Section questions();
Section values();
Section nimbers();
Section files();
}  // namespace catalogue

struct Catalogue::Definition {
  std::string name;
  std::string usage;
  std::string summary;
  Closure make;
  Entry entry = {};
};

Catalogue::Catalogue()
    : sections_{
          catalogue::nim_games(),       catalogue::heap_games(),  catalogue::coin_games(),
          catalogue::scoring_games(),   catalogue::graph_games(), catalogue::board_games(),
          catalogue::impartial_forms(), catalogue::row_games(),   catalogue::questions(),
          catalogue::values(),          catalogue::nimbers(),     catalogue::files(),
      } {}

Catalogue::~Catalogue() = default;

const Entry* Catalogue::find(std::string_view name) const {
  // A user's games come last, and may hide a function.
  for (std::size_t i = sections_.size(); i-- > 0;) {
    for (const Entry& entry : sections_[i].entries) {
      if (same_name(entry.name, name)) return &entry;
    }
  }
  return nullptr;
}

std::vector<std::string_view> Catalogue::names() const {
  std::vector<std::string_view> names;
  for (const Section& section : sections_) {
    for (const Entry& entry : section.entries) names.push_back(entry.name);
  }
  return names;
}

std::string Catalogue::unknown(std::string_view name) const {
  return format("there is no game or function named {}{}", excerpt(name),
                suggestion(name, names()));
}

void Catalogue::define(std::string_view name, std::string usage, std::string summary, Arity arity,
                       Closure make) {
  if (name.empty() || name_length(name) != name.size()) {
    throw InputError("{} cannot name a game: use letters, digits and _, and start with a letter",
                     quote(excerpt(name)));
  }
  const auto has_name = [&](const Entry& entry) { return same_name(entry.name, name); };
  for (const Section& section : sections_) {
    const bool may_be_hidden =
        section.holds == Section::Holds::functions && section.title != catalogue::questions().title;
    if (!may_be_hidden && std::ranges::any_of(section.entries, has_name)) {
      throw InputError("the name {} is taken; choose another", name);
    }
  }
  Definition& made = *definitions_.emplace_back(std::make_unique<Definition>(
      Definition{lower_case(name), std::move(usage), std::move(summary), std::move(make)}));
  const auto run = [](const Call& call) { return (*call.entry().closure)(call); };
  made.entry = {made.name, made.usage, made.summary, {}, {}, arity, run, &made.make};
  sections_.push_back({"Your games", Section::Holds::games, {&made.entry, 1}});
}

}  // namespace grundy
