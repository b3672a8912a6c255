// What a running command works with.
#pragma once

#include <string>
#include <string_view>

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

// Runs `work`. If it throws, writes the error to standard error after `place`, and with `json` to
// `out` too, and returns the error's status.
Status reporting_errors(Output& out, bool json, std::string_view place, FunctionRef<Status()> work);

class Session {
 public:
  Session(Settings settings, Output& out, bool json);

  Interpreter& interpreter() { return interpreter_; }
  Context& context() { return interpreter_.context(); }
  Output& out() { return out_; }
  bool json() const { return json_; }

  // Asks one question with a fresh clock and reports its error, leaving the session usable.
  Status attempt(std::string_view place, FunctionRef<Status()> question);

  // `text` as it should be shown: at a terminal a huge one is cut, with a word on how to get it
  // all.
  std::string shown(std::string text) const;

  // The length past which a text that is to be shown need not be written in full.
  std::size_t enough() const;

 private:
  Interpreter interpreter_;
  Output& out_;
  bool json_;
};

}  // namespace grundy::cli
