// grundy period: finds and proves the period of a take-and-break game.
#include <nlohmann/json.hpp>

#include <cli/command.hpp>
#include <cli/common_options.hpp>
#include <cli/terminal.hpp>
#include <grundy/games/heap/take_and_break.hpp>
#include <grundy/heaps/checkpoint.hpp>
#include <grundy/heaps/heap_solver.hpp>
#include <grundy/language/names.hpp>

namespace grundy::cli {
namespace {

HeapRules rules_named(Interpreter& interpreter, const std::string& name) {
  const bool is_set = name.starts_with('[');
  if (!is_set && (name.empty() || name_length(name) != name.size()))
    return HeapRules::from_code(name);
  const Position game =
      interpreter.position(is_set ? format("subtraction({}, 0)", name) : name + "(0)");
  if (auto rules = heap_rules_of(game)) return std::move(*rules);
  if (is_set) throw LimitError("the amounts must be below 2^64");
  throw InputError("{} is not a take-and-break game", name);
}

Json period_json(const Period& period) {
  return {{"preperiod", period.preperiod}, {"period", period.period}, {"saltus", period.saltus}};
}

std::string period_text(const Period& period) {
  return format("G(n + {}) = G(n){} for n >= {}", period.period,
                period.saltus == 0 ? "" : format(" + {}", period.saltus), period.preperiod);
}

void print_proved(Session& session, const Period& period) {
  Output& out = session.out();
  if (session.json()) {
    Json json = {{"status", "proved"}};
    json.update(period_json(period));
    json["method"] = period.theorem;
    out << json_text(json) << '\n';
    return;
  }
  out << "Preperiod: " << period.preperiod << "\nPeriod: " << period.period << '\n';
  if (period.saltus != 0) out << "Saltus: " << period.saltus << '\n';
  out << "Proved: " << period_text(period) << ", by " << period.theorem << '\n';
}

void print_none(Session& session, const HeapSolver& solver) {
  if (solver.checked() == 0) return;
  const std::optional<Period>& seen = solver.observed();
  if (session.json()) {
    Json json = {{"status", "none"}, {"checked_to", solver.checked() - 1}};
    if (seen) json["observed"] = period_json(*seen);
    session.out() << json_text(json) << '\n';
    return;
  }
  session.out() << "No period is proved by the heaps up to " << solver.checked() - 1 << '\n';
  if (seen) session.out() << "Observed only: " << period_text(*seen) << '\n';
}

class PeriodCommand : public Command {
 public:
  std::vector<Option> options() override {
    return {
        {"CODE", "A code such as 0.77, a name such as kayles, or amounts such as [2,5,7]", &code_},
        {"--to",
         "The last heap to compute; by default the search stops at --timeout, or after 20 s", &to_,
         "N"},
        {"--checkpoint", "Resume from this file, and keep it up to date", &checkpoint_, "FILE"},
    };
  }

  Status run(Session& session) override {
    std::optional<std::size_t> count;
    if (to_) count = whole_number("--to", *to_, 0, std::uint64_t{1} << 62) + 1;
    if (same_name(code_, "lasker")) {
      print_proved(session, lasker_period);
      return Status::answered;
    }
    HeapSolver solver(rules_named(session.interpreter(), code_));
    Limits& limits = session.context().limits();
    try {
      with_checkpoint(checkpoint_, solver.sequence(), limits,
                      [&] { solver.seek_period(count, limits); });
    } catch (const LimitError&) {
      clear_progress();
      print_none(session, solver);
      throw;
    }
    clear_progress();
    solver.period() ? print_proved(session, *solver.period()) : print_none(session, solver);
    return Status::answered;
  }

 private:
  std::string code_;
  std::optional<std::string> to_, checkpoint_;
};

}  // namespace

std::unique_ptr<Command> period_command() { return std::make_unique<PeriodCommand>(); }

}  // namespace grundy::cli
