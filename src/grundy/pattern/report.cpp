#include <grundy/base/format.hpp>
#include <grundy/pattern/report.hpp>

namespace grundy::pattern {

std::string status_line(const Finding& finding) {
  if (finding.formula) return format("{} {}", name(finding.status), grounds(finding));
  return "no formula found " + grounds(finding);
}

std::string emit(const Finding& finding, Language language, std::string_view subject) {
  const std::string domain = join(finding.checked, ", ", [](const Axis& axis) {
    return format("{} {} {}", axis.name, axis.first == axis.last ? "=" : ">=", axis.first);
  });
  std::vector<std::string> remarks = {format("f gives {}, for {}.", subject, domain),
                                      format("Status: {}.", status_line(finding))};
  for (const Hint& hint : finding.hints) remarks.push_back(format("{}: {}", hint.topic, hint.text));
  return emit(*finding.formula, language, remarks);
}

}  // namespace grundy::pattern
