// What a running command works with.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include <cli/output.hpp>
#include <grundy/base/function_ref.hpp>
#include <grundy/language/interpreter.hpp>

namespace grundy::cli {

// The exit status. A batch ends with its highest.
enum class Status { answered = 0, failed = 1, bad_input = 2, limit = 3, interrupted = 130 };

using Json = nlohmann::ordered_json;

// One line of JSON. Bytes that are not UTF-8 are replaced.
std::string json_text(const Json& json);

struct Failure {
  Status status;
  std::string message;
};

// The exception that is being handled, with `place` before its message.
Failure current_failure(std::string_view place);

// Writes the message to standard error, and with `json` to `out` too. Returns the status.
Status report(const Failure& failure, Output& out, bool json);

// Runs `work`, and reports its failure if it throws.
Status reporting_errors(Output& out, bool json, std::string_view place, FunctionRef<Status()> work);

class Session {
 public:
  Session(Settings settings, std::vector<std::string> rule_files, Output& out, bool json);

  Interpreter& interpreter() { return interpreter_; }
  Context& context() { return interpreter_.context(); }
  Output& out() { return out_; }
  bool json() const { return json_; }

  // Another interpreter with the same limits and rule files, for another thread.
  std::shared_ptr<Interpreter> fresh_interpreter();

  // Asks one question with a fresh clock and reports its error, leaving the session usable.
  Status attempt(std::string_view place, FunctionRef<Status()> question);

  // `text` as it should be shown: at a terminal a huge one is cut, with a word on how to get it
  // all.
  std::string shown(std::string text) const;

  // The length past which a text that is to be shown need not be written in full.
  std::size_t enough() const;

 private:
  Interpreter interpreter_;
  std::vector<std::string> rule_files_;
  Output& out_;
  bool json_;
};

}  // namespace grundy::cli
