// Every game and function of the language. Help, completion and the reference come from here.
#pragma once

#include <cstddef>
#include <functional>
#include <limits>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <grundy/language/call.hpp>

namespace grundy {

struct Arity {
  static constexpr std::size_t any = std::numeric_limits<std::size_t>::max();

  std::size_t least;
  std::size_t most = least;

  constexpr bool allows(std::size_t count) const { return least <= count && count <= most; }
};

using Closure = std::function<Value(const Call&)>;

struct Entry {
  std::string_view name;     // in lower case
  std::string_view usage;    // "climb(a, b, numbers) or climb(a, b, numbers, last)"
  std::string_view summary;  // one short line
  std::string_view details;  // a game's rules, or what else a user must know; may be empty
  std::string_view example;  // an expression that is quick to evaluate
  Arity arity;
  Value (*call)(const Call&);
  const Closure* closure = nullptr;  // what `call` runs, for an entry made by define()
};

struct Section {
  enum class Holds { games, functions };

  std::string_view title;
  Holds holds;
  std::span<const Entry> entries;
};

class Catalogue {
 public:
  Catalogue();
  Catalogue(const Catalogue&) = delete;
  Catalogue& operator=(const Catalogue&) = delete;
  ~Catalogue();

  const std::vector<Section>& sections() const { return sections_; }

  // Null if there is no such name.
  const Entry* find(std::string_view name) const;

  std::vector<std::string_view> names() const;

  // The message for a name that is not here, with the nearest that is.
  std::string unknown(std::string_view name) const;

  // Adds a user's game, in a section of its own. Throws InputError if the name is taken or is not
  // a name.
  void define(std::string_view name, std::string usage, std::string summary, Arity arity,
              Closure make);

 private:
  struct Definition;

  std::vector<Section> sections_;
  std::vector<std::unique_ptr<Definition>> definitions_;
};

}  // namespace grundy
