#include <charconv>
#include <cmath>

#include <cli/common_options.hpp>
#include <grundy/language/names.hpp>

namespace grundy::cli {
namespace {

// A positive number, and the text that follows it.
std::optional<std::pair<double, std::string>> quantity(std::string_view text) {
  double number = 0;
  const auto [unit, error] = std::from_chars(text.begin(), text.end(), number);
  if (error != std::errc{} || !std::isfinite(number) || number <= 0) return std::nullopt;
  return std::pair(number, lower_case({unit, text.end()}));
}

std::size_t bytes(std::string_view text) {
  if (const auto size = quantity(text)) {
    double scale = 1;
    for (const std::string prefix : {"", "k", "m", "g", "t"}) {
      const std::string& unit = size->second;
      const bool matches = unit == prefix || unit == prefix + "b" || unit == prefix + "ib";
      if (matches && size->first * scale >= 1 << 20) {
        return static_cast<std::size_t>(std::min(size->first * scale, 0x1p62));
      }
      scale *= 1024;
    }
  }
  throw InputError("--memory takes a size of at least 1M, such as 500M or 4G, not {}",
                   quote(excerpt(text)));
}

}  // namespace

double seconds(std::string_view option, std::string_view text) {
  const auto time = quantity(text);
  if (time && (time->second.empty() || time->second == "s")) return time->first;
  throw InputError("{} takes a positive number of seconds, not {}", option, quote(excerpt(text)));
}

std::vector<Option> CommonOptions::options() {
  return {
      {"--json", "Print one JSON object to a line", &json},
      {"--rules", "Add the games of a Lua rule file; may be repeated", &rules, "FILE"},
      {"--threads", "Threads to use; by default 1", &threads, "N"},
      {"--memory", "Memory to use, such as 4G; by default a third of what is free", &memory,
       "SIZE"},
      {"--timeout", "Give up on a question after this long", &timeout, "SECONDS"},
  };
}

Settings CommonOptions::settings() const {
  constexpr unsigned most_threads = 1024;
  Settings settings;
  if (threads) settings.threads = whole_number("--threads", *threads, 1, most_threads);
  if (memory) settings.memory = bytes(*memory);
  if (timeout) settings.timeout = seconds("--timeout", *timeout);
  return settings;
}

std::uint64_t whole_number(std::string_view option, std::string_view text, std::uint64_t least,
                           std::uint64_t most) {
  const auto number = parse_integer(text);
  if (number && *number >= least && *number <= most) return static_cast<std::uint64_t>(*number);
  throw InputError("{} takes a whole number from {} to {}, not {}", option, least, most,
                   quote(excerpt(text)));
}

}  // namespace grundy::cli
