// A command declares its options as data, so that parsing, help and completion have one source.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include <cli/session.hpp>

namespace grundy::cli {

struct Option {
  // "--all" or "-o,--output"; a name with no dash, such as "EXPR", is a positional argument.
  std::string_view names;
  std::string_view help;
  // A flag, a required argument, an optional one, or any number of them.
  std::variant<bool*, std::string*, std::optional<std::string>*, std::vector<std::string>*> target;
  std::string_view value_name = {};  // as in "--timeout SECONDS"
  std::vector<std::string> choices = {};
};

class Command {
 public:
  virtual ~Command() = default;

  // The targets point into this object.
  virtual std::vector<Option> options() = 0;

  // Returns the exit status. An Error that escapes is reported by the caller.
  virtual Status run(Session& session) = 0;
};

struct CommandInfo {
  std::string_view name;
  std::string_view summary;
  std::unique_ptr<Command> (*make)();
};

std::span<const CommandInfo> commands();

}  // namespace grundy::cli
