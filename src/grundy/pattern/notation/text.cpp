// A formula for people.
#include <grundy/pattern/arithmetic.hpp>
#include <grundy/pattern/notation/printer.hpp>
#include <grundy/pattern/notation/sequence_text.hpp>

namespace grundy::pattern {
namespace {

std::string sequence_line(const Sequence& sequence, const std::string& name) {
  const auto earlier = [&](int lag) { return grundy::format("{}(i - {})", name, lag); };
  constexpr Wide small = 100;
  std::vector<Number> shown = sequence.initial;
  const std::vector<Wide> terms =
      terms_past(sequence, std::max<Wide>(small, shown.back())).value_or(std::vector<Wide>());
  for (std::size_t i = shown.size(); i < terms.size() && i < sequence.initial.size() + 3; ++i) {
    shown.push_back(static_cast<Number>(terms[i]));
  }
  return grundy::format("{0} = {1}, ... with {0}(i) = {2}", name, list_text(shown),
                        next_term_text(sequence, "div", earlier));
}

void add_recurrence(const Recurrence& recurrence, const std::string& name, Printer& printer,
                    std::vector<std::string>& lines) {
  const Number last = recurrence.first + std::ssize(recurrence.initial) - 1;
  if (last == recurrence.first) {
    lines.push_back(grundy::format("{}({}) = {}", name, last, recurrence.initial[0]));
  } else if (last > recurrence.first) {
    lines.push_back(grundy::format("{}({}..{}) = {}", name, recurrence.first, last,
                                   list_text(recurrence.initial)));
  }
  for (const Recurrence::Rule& rule : recurrence.rules) {
    const std::string place = printer.rule(affine(rule.modulus, variable(0), rule.residue), name);
    lines.push_back(grundy::format("{}({}) = {}", name, place, printer.rule(rule.value, name)));
  }
}

}  // namespace

std::vector<std::string> text_lines(const Formula& formula) {
  Printer printer(formula, Dialect::text);
  std::vector<std::string> lines = {grundy::format("f({}) = {}",
                                                   join(printer.variables(), ", ", std::identity()),
                                                   printer.labelled(formula.term))};
  const std::vector<Printer::Definition> definitions = printer.definitions();
  for (const auto& [term, name] : definitions) {
    if (term->sequence) {
      lines.push_back(sequence_line(*term->sequence, name));
    } else if (term->recurrence) {
      add_recurrence(*term->recurrence, name, printer, lines);
    } else {
      lines.push_back(name + " = " + printer(term->arguments[0]));
    }
  }
  return lines;
}

std::string to_string(const Formula& formula) {
  return join(text_lines(formula), "; ", std::identity());
}

}  // namespace grundy::pattern
