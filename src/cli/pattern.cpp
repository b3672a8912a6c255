// grundy pattern: a formula for a table, or what is known short of one.
#include <cstdio>

#include <nlohmann/json.hpp>

#include <cli/command.hpp>
#include <cli/common_options.hpp>
#include <cli/terminal.hpp>
#include <grundy/language/pattern_source.hpp>
#include <grundy/pattern/report.hpp>

namespace grundy::cli {
namespace {

using pattern::Finding;

std::string report(const Finding& finding) {
  std::string text;
  if (finding.formula) {
    const std::vector<std::string> lines = text_lines(*finding.formula);
    text = format("Formula: {}\n", lines[0]);
    for (std::size_t i = 1; i < lines.size(); ++i)
      text += format("{:>9}{}\n", i == 1 ? "where " : "", lines[i]);
    text += format("Kind: {}\n", finding.kind);
  }
  text += format("Status: {}\n", status_line(finding));
  for (const pattern::Hint& hint : finding.hints) {
    text += format("{}{}: {}\n", static_cast<char>(std::toupper(hint.topic[0])),
                   hint.topic.substr(1), hint.text);
  }
  return text;
}

Json to_json(const Finding& finding) {
  Json json = {{"status", name(finding.status)}};
  if (finding.formula) {
    json["formula"] = to_string(*finding.formula);
    json["kind"] = finding.kind;
  }
  if (!finding.theorem.empty()) json["theorem"] = finding.theorem;
  // How far the first variable that ranges was taken; "checked" has them all.
  json["checked_to"] =
      std::ranges::find_if(finding.checked, [](const auto& a) { return a.first < a.last; })->last;
  for (const pattern::Axis& axis : finding.checked)
    json["checked"][axis.name] = {axis.first, axis.last};
  if (!finding.orders.empty()) json["orders"] = finding.orders;
  if (finding.formula && finding.probes > 0) json["probed_to"] = finding.farthest_probe;
  for (const pattern::Hint& hint : finding.hints)
    json["hints"].push_back({{"topic", hint.topic}, {"text", hint.text}});
  return json;
}

class Pattern : public Command {
 public:
  std::vector<Option> options() override {
    return {
        {"EXPR", "An expression that gives integers or outcomes", &expression_},
        {"RANGE", "One to four variables, as in n=1..500", &ranges_},
        {"--emit", "Print the formula as a function f", &language_, {}, {"cpp", "python"}},
        {"--extend", "Time to spend checking past the ranges; by default 2", &extend_, "SECONDS"},
    };
  }

  Status run(Session& session) override {
    const double time = !extend_         ? pattern::default_extension_seconds
                        : extend_ == "0" ? 0
                                         : seconds("--extend", *extend_);
    TableExpression expression(session.interpreter(), expression_, parse_ranges(ranges_));
    const Finding finding =
        find_pattern(session.context(), pattern_source(session.context(), expression), time);
    clear_progress();
    const bool emits = language_ && finding.formula;
    if (session.json()) {
      Json json = to_json(finding);
      if (emits) json["code"] = code(finding);
      session.out() << json_text(json) << '\n';
    } else if (language_ && !emits) {
      std::fputs(report(finding).c_str(), stderr);
    } else {
      session.out() << (emits ? code(finding) : report(finding));
    }
    return language_ && !emits ? Status::failed : Status::answered;
  }

 private:
  std::string code(const Finding& finding) const {
    return emit(finding, language_ == "cpp" ? pattern::Language::cpp : pattern::Language::python,
                expression_);
  }

  std::string expression_;
  std::vector<std::string> ranges_;
  std::optional<std::string> language_;
  std::optional<std::string> extend_;
};

}  // namespace

std::unique_ptr<Command> pattern_command() { return std::make_unique<Pattern>(); }

}  // namespace grundy::cli
