#include <cstdio>
#include <new>
#include <utility>

#include <nlohmann/json.hpp>

#include <cli/session.hpp>
#include <cli/terminal.hpp>
#include <grundy/language/lua/rule_file.hpp>

namespace grundy::cli {
namespace {

std::pair<Status, std::string> current_error() {
  try {
    throw;
  } catch (const InputError& error) {
    return {Status::bad_input, error.what()};
  } catch (const Interrupted& error) {
    return {Status::interrupted, error.what()};
  } catch (const LimitError& error) {
    return {Status::limit, error.what()};
  } catch (const std::bad_alloc&) {
    return {Status::limit, "the machine ran out of memory; ask about a smaller position"};
  } catch (const std::exception& error) {
    return {Status::failed, error.what()};
  }
}

}  // namespace

std::string json_text(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

Failure current_failure(std::string_view place) {
  const auto [status, reason] = current_error();
  return {status, place.empty() ? reason : format("{}: {}", place, reason)};
}

Status report(const Failure& failure, Output& out, bool json) {
  clear_progress();
  out.flush();
  std::fputs(format("error: {}\n", failure.message).c_str(), stderr);
  if (json) out << json_text({{"error", failure.message}}) << '\n';
  return failure.status;
}

Status reporting_errors(Output& out, bool json, std::string_view place,
                        FunctionRef<Status()> work) {
  try {
    return work();
  } catch (const std::exception&) {
    return report(current_failure(place), out, json);
  }
}

Session::Session(Settings settings, std::vector<std::string> rule_files, Output& out, bool json)
    : interpreter_(std::move(settings)),
      rule_files_(std::move(rule_files)),
      out_(out),
      json_(json) {
  for (const std::string& path : rule_files_) load_rule_file(interpreter_, path);
}

std::shared_ptr<Interpreter> Session::fresh_interpreter() {
  Settings settings = context().limits().settings();
  settings.memory = context().limits().memory();
  settings.progress = nullptr;
  auto interpreter = std::make_shared<Interpreter>(std::move(settings));
  for (const std::string& path : rule_files_) load_rule_file(*interpreter, path);
  return interpreter;
}

Status Session::attempt(std::string_view place, FunctionRef<Status()> question) {
  context().limits().start();
  const Status status = reporting_errors(out_, json_, place, question);
  clear_progress();
  if (status == Status::limit) context().drop_caches();
  return status;
}

std::size_t Session::enough() const {
  return out_.is_terminal() && !json_ ? 10'000'000 : std::string::npos;
}

std::string Session::shown(std::string text) const {
  constexpr std::size_t most = 2000;
  if (text.size() <= most || !out_.is_terminal()) return text;
  return format("{} ... ({}{} characters; send the output to a file or a pipe to get all of it)",
                std::string_view(text).substr(0, most / 2), text.size() > enough() ? "over " : "",
                std::min(text.size(), enough()));
}

}  // namespace grundy::cli
