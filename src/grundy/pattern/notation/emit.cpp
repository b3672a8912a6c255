// A formula as a function in C++ or Python.
#include <algorithm>
#include <limits>

#include <grundy/pattern/evaluator.hpp>
#include <grundy/pattern/notation/helpers.hpp>
#include <grundy/pattern/notation/printer.hpp>
#include <grundy/pattern/notation/sequence_text.hpp>

namespace grundy::pattern {
namespace {

// Whether the formula's value passes 64 bits at some corner of the box up to 10^18.
bool has_wide_values(const Formula& formula) {
  constexpr std::array<Number, 4> large = {1'000'000'000'000'000'000, 999'999'999'999'999'999,
                                           (Number{1} << 59) - 1, 768'614'336'404'564'650};
  constexpr std::size_t choices = large.size() + 2;
  std::vector<Term> values(formula.axes.size());
  UnaryArithmetic arithmetic;
  for (std::size_t code = 0; code < choices * choices * choices * choices; ++code) {
    std::size_t rest = code;
    for (std::size_t i = 0; i < values.size(); ++i) {
      const Axis& axis = formula.axes[i];
      const std::size_t choice =
          axis.first == axis.last ? 0 : std::exchange(rest, rest / choices) % choices;
      values[i] =
          constant(choice < 2 ? axis.first + static_cast<Number>(choice) : large[choice - 2]);
    }
    if (rest > 0) break;
    const Wide value = Evaluator(substitute(formula.term, values), arithmetic)({}).value_or(0);
    if (std::max(value, -value) > std::numeric_limits<Number>::max() / 2) return true;
  }
  return false;
}

class Emitter {
 public:
  Emitter(const Formula& formula, Language language)
      : formula_(formula),
        language_(language),
        is_cpp_(language == Language::cpp),
        printer_(formula, is_cpp_ ? Dialect::cpp : Dialect::python) {}

  std::string source() {
    const std::string result = printer_(formula_.term);
    std::vector<std::string> tables;
    std::vector<std::string> functions;
    std::string locals;
    // Printing a definition may add others.
    for (std::size_t next = 0; next < printer_.definitions().size();) {
      const auto [term, name] = printer_.definitions()[next++];
      if (term->op == Op::lookup) {
        tables.push_back(table(term->list, name));
      } else if (term->op == Op::named) {
        const std::string value = printer_(term->arguments[0]);
        locals += is_cpp_ ? grundy::format("  const Int {} = {};\n", name, value)
                          : grundy::format("    {} = {}\n", name, value);
      } else {
        functions.push_back(term->sequence ? counter(*term->sequence, name)
                                           : recursion(*term->recurrence, name));
      }
    }
    std::vector<std::string> blocks = helper_sources(printer_.called(), language_);
    blocks.insert(blocks.end(), tables.begin(), tables.end());
    blocks.insert(blocks.end(), functions.begin(), functions.end());
    const std::string support =
        join(blocks, "", [&](const std::string& b) { return b + (is_cpp_ ? "\n\n" : "\n\n\n"); });
    return is_cpp_ ? cpp_source(support, locals, result) : python_source(support, locals, result);
  }

 private:
  std::string parameters(std::string_view type) const {
    return join(printer_.variables(), ", ",
                [&](const std::string& name) { return std::string(type) + name; });
  }

  bool gives_truth() const {
    return !formula_.labels.empty() &&
           (formula_.labels[0] == "false" || formula_.labels[0] == "true");
  }

  std::string cpp_source(const std::string& support, const std::string& locals,
                         const std::string& result) const {
    const std::vector<std::string>& labels = formula_.labels;
    std::string type = labels.empty() && has_wide_values(formula_) ? "__int128" : "long long";
    std::string body = grundy::format("  return formula::evaluate({});\n", parameters(""));
    if (!labels.empty()) {
      const bool are_letters = std::ranges::all_of(
          labels, [](const std::string& s) { return s.size() == 1 && std::isalpha(s[0] & 127); });
      type = gives_truth() ? "bool" : are_letters ? "char" : "const char*";
      const std::string list = join(labels, ", ", [&](const std::string& label) {
        return gives_truth() ? label : are_letters ? "'" + label + "'" : quote(label);
      });
      body = grundy::format(
          "  static {} const results_[] = {{{}}};\n  return "
          "results_[int(formula::evaluate({}))];\n",
          type, list, parameters(""));
    }
    std::string includes;
    for (const auto& [header, sign] :
         {std::pair("algorithm", "std::"), {"map", "std::map"}, {"vector", "std::vector"}}) {
      if (support.find(sign) != std::string::npos)
        includes += grundy::format("#include <{}>\n", header);
    }
    return grundy::format(
        "{}\nnamespace formula {{\n\ntypedef __int128 Int;\n\n{}inline Int evaluate({}) {{\n{}  "
        "return {};\n}}\n\n"
        "}}  // namespace formula\n\n{} f({}) {{\n{}}}\n",
        includes, support, parameters("Int "), locals, result, type, parameters("long long "),
        body);
  }

  std::string python_source(const std::string& support, const std::string& locals,
                            std::string result) const {
    if (!formula_.labels.empty()) {
      const std::string list =
          join(formula_.labels, ", ", [&](const std::string& label) -> std::string {
            return !gives_truth() ? quote(label) : label == "true" ? "True" : "False";
          });
      result = grundy::format("[{}][{}]", list, result);
    } else {
      bool has_condition = false;
      for_each_node(formula_.term,
                    [&](const Term& t) { has_condition |= is_condition(t) || t->recurrence; });
      if (has_condition) result = "int(" + result + ")";
    }
    return grundy::format("\n\n{}def f({}):\n{}    return {}\n", support, parameters(""), locals,
                          result);
  }

  std::string table(const std::vector<Number>& list, const std::string& name) const {
    return is_cpp_ ? grundy::format("const long long {}[] = {{{}}};", name, list_text(list))
                   : grundy::format("{} = [{}]", name, list_text(list));
  }

  std::string counter(const Sequence& sequence, const std::string& name) const {
    const std::string initial = list_text(sequence.initial);
    if (is_cpp_) {
      const auto earlier = [](int lag) { return grundy::format("a.end()[-{}]", lag); };
      return grundy::format(
          "inline Int {}(Int n) {{\n  std::vector<Int> a = {{{}}};\n  while (a.back() <= n) "
          "a.push_back({});\n"
          "  return std::upper_bound(a.begin(), a.end(), n) - a.begin();\n}}",
          name, initial, next_term_text(sequence, "/", earlier));
    }
    const auto earlier = [](int lag) { return grundy::format("a[-{}]", lag); };
    return grundy::format(
        "def {}(n):\n    a = [{}]\n    while a[-1] <= n:\n        a.append({})\n    return "
        "sum(term <= n for term in a)",
        name, initial, next_term_text(sequence, "//", earlier));
  }

  // Where a rule makes several calls their values are remembered, or the calls would multiply.
  std::string recursion(const Recurrence& recurrence, const std::string& name) {
    const Number end = recurrence.first + std::ssize(recurrence.initial);
    const std::string index =
        recurrence.first == 0 ? "n" : grundy::format("n - {}", recurrence.first);
    const std::string initial = list_text(recurrence.initial);
    std::string body;
    if (!recurrence.initial.empty()) {
      body = is_cpp_
                 ? grundy::format(
                       "  static const long long initial[] = {{{}}};\n  if (n < {}) return "
                       "initial[int({})];\n",
                       initial, end, index)
                 : grundy::format("    if n < {}:\n        return [{}][{}]\n", end, initial, index);
    }
    const bool remembers = std::ranges::any_of(recurrence.rules, [](const Recurrence::Rule& rule) {
      int calls = 0;
      for_each_node(rule.value, [&](const Term& t) { calls += t->op == Op::recur; });
      return calls > 1;
    });
    if (remembers) {
      body += is_cpp_
                  ? "  static std::map<Int, Int> known;\n  if (known.count(n)) return known[n];\n"
                  : "    if n in known:\n        return known[n]\n";
    }
    Number modulus = 0;
    for (const Recurrence::Rule& rule : recurrence.rules) {
      if (modulus != rule.modulus) {
        body += is_cpp_
                    ? grundy::format("  {}m = n / {};\n", modulus == 0 ? "Int " : "", rule.modulus)
                    : grundy::format("    m = n // {}\n", rule.modulus);
      }
      modulus = rule.modulus;
      body += rule_source(rule, name, remembers, &rule == &recurrence.rules.back());
    }
    return is_cpp_ ? grundy::format("inline Int {}(Int n) {{\n{}}}", name, body)
                   : grundy::format("def {}(n{}):\n{}", name, remembers ? ", known={}" : "",
                                    body.substr(0, body.size() - 1));
  }

  std::string rule_source(const Recurrence::Rule& rule, const std::string& name, bool remembers,
                          bool is_last) {
    std::string value = printer_.rule(rule.value, name);
    if (remembers) {
      value = is_cpp_ ? "known.emplace(n, " + value + ").first->second"
                      : "known.setdefault(n, " + value + ")";
    }
    if (is_last) return is_cpp_ ? "  return " + value + ";\n" : "    return " + value + "\n";
    return is_cpp_ ? grundy::format("  if (n % {} == {}) return {};\n", rule.modulus, rule.residue,
                                    value)
                   : grundy::format("    if n % {} == {}:\n        return {}\n", rule.modulus,
                                    rule.residue, value);
  }

  const Formula& formula_;
  Language language_;
  bool is_cpp_;
  Printer printer_;
};

}  // namespace

std::string emit(const Formula& formula, Language language,
                 const std::vector<std::string>& remarks) {
  std::string comment;
  for (std::string remark : remarks) {
    // Neither may a remark end its line early, nor carry on into the next.
    std::ranges::replace_if(remark, [](char c) { return c == '\\' || (c >= 0 && c < ' '); }, ' ');
    comment += (language == Language::cpp ? "// " : "# ") + remark + "\n";
  }
  return comment + Emitter(formula, language).source();
}

}  // namespace grundy::pattern
