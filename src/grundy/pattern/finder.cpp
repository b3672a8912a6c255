#include <algorithm>
#include <cmath>

#include <grundy/base/format.hpp>
#include <grundy/pattern/evaluator.hpp>
#include <grundy/pattern/evidence.hpp>
#include <grundy/pattern/finder.hpp>
#include <grundy/pattern/kind.hpp>
#include <grundy/pattern/periodicity.hpp>
#include <grundy/pattern/probes.hpp>
#include <grundy/pattern/survey.hpp>

namespace grundy::pattern {
namespace {

constexpr double fitted_share = 2.0 / 3;
constexpr std::size_t most_fitted_cells = 1 << 16;
constexpr std::size_t cells_to_fit = 24'000;       // the first extension aims at this many
constexpr std::size_t cells_to_confirm = 120'000;  // and the second at this many

struct Candidate {
  Term term;
  std::string_view kind;
  double rank = 0;
};

class Finder {
 public:
  Finder(Context& context, const Source& source, double seconds)
      : source_(source), survey_(context, source), search_{context.limits()}, seconds_(seconds) {
    if (const std::optional<double> timeout = context.limits().settings().timeout) {
      seconds_ = std::min(seconds, (*timeout - context.limits().seconds()) / 3);
    }
  }

  Finding find() {
    extend(std::max(cells_to_fit, std::min(4 * survey_.asked_cells(), cells_to_confirm)), 0.55);
    if (!prove()) observe();
    finding_.checked = survey_.covered();
    finding_.orders = survey_.orders();
    if (!finding_.formula) finding_.hints = hints(survey_);
    if (survey_.undefined_cells() > 0) {
      finding_.hints.push_back(
          {"undefined", grundy::format("{} cells, which were left out; the first: {}",
                                       survey_.undefined_cells(), survey_.first_error())});
    }
    return std::move(finding_);
  }

 private:
  void extend(std::size_t cells, double share_of_time) {
    survey_.extend(cells, share_of_time * seconds_);
  }

  bool prove() {
    const Table& table = survey_.table();
    const std::optional<Line> line = table.line();
    if (!source_.prove || !line || line->values.size() < table.cells.size()) return false;
    const std::optional<Proof> proof = source_.prove(line->end() - 1);
    if (!proof) return false;
    const Number start = std::max(proof->preperiod, line->first);
    std::optional<Periodicity> law = periodicity_from(*line, start, proof->period);
    if (!law || std::ranges::count(law->saltus, proof->saltus) != law->period) return false;
    // Outcomes may repeat sooner than the values that they come from.
    for (Number period = 1; period < law->period && start + 2 * proof->period < line->end();
         ++period) {
      if (proof->period % period != 0) continue;
      if (auto shorter_law = periodicity_from(*line, start, period)) law = std::move(shorter_law);
    }
    finding_.theorem = proof->theorem;
    accept({search_.with_all_exceptions(law->at(variable(0)), table), "period"}, Status::proved);
    return true;
  }

  void observe() {
    const std::vector<Candidate> candidates = fit(kinds());
    const std::size_t cells = survey_.table().cells.size();
    extend(std::max(cells_to_confirm, 2 * cells), 0.3);
    if (accept_any(candidates)) return;
    // A formula that failed further out may have hidden a longer one that is right. With none at
    // all, only the quick kinds are likely to gain from a larger table.
    if (!candidates.empty() || 10 * survey_.table().cells.size() > 11 * cells) {
      accept_any(fit(candidates.empty() ? quick_kinds() : kinds()));
    }
  }

  bool accept_any(const std::vector<Candidate>& candidates) {
    const auto found =
        std::ranges::find_if(candidates, [&](const Candidate& c) { return confirm(c.term); });
    if (found != candidates.end()) accept(*found, Status::observed);
    return found != candidates.end();
  }

  // The formulas that are fitted to the inner part of the table and give the rest, simplest first.
  std::vector<Candidate> fit(std::span<const Kind> wanted) {
    const Table& whole = survey_.table();
    const auto cells = static_cast<double>(whole.cells.size());
    const Table part = survey_.inner_part(std::min(fitted_share, most_fitted_cells / cells));
    std::vector<Candidate> candidates;
    double best_rank = HUGE_VAL;
    for (const Kind& kind : wanted) {
      search_.bits_to_beat = best_rank / kind.obscurity;
      const Term term = search_.if_it_fits(kind.fit(part, search_), whole);
      if (!term) continue;
      candidates.push_back({term, kind.name, kind.obscurity * bits(term)});
      best_rank = std::min(best_rank, candidates.back().rank);
    }
    std::ranges::stable_sort(candidates, {}, &Candidate::rank);
    return candidates;
  }

  bool confirm(const Term& term) {
    const Table& table = survey_.table();
    if (!search_.if_it_fits(term, table)) return false;
    const Probes probes = choose_probes(term, table);
    // Every candidate answers to every point probed so far.
    const std::vector<Cell> cells = survey_.probe(probes.points, 0.15 * seconds_);
    probed_.insert(probed_.end(), cells.begin(), cells.end());
    Evaluator evaluator(term, search_.arithmetic);
    if (!std::ranges::all_of(probed_, [&](const Cell& c) { return evaluator.explains(c); }))
      return false;

    finding_.probes = cells.size();
    finding_.farthest_probe = 0;
    for (const Cell& cell : cells) {
      finding_.farthest_probe = std::max(finding_.farthest_probe, std::ranges::max(cell.point));
    }
    double foretold = 0;
    for (const Number event : probes.events) {
      if (event < finding_.farthest_probe) foretold += std::log2(static_cast<double>(event));
    }
    return is_convincing(term, table, foretold);
  }

  void accept(const Candidate& candidate, Status status) {
    std::vector<Term> renumbered;
    for (const int axis : survey_.varying()) renumbered.push_back(variable(axis));
    finding_.status = status;
    finding_.kind = candidate.kind;
    finding_.formula = {substitute(candidate.term, renumbered), source_.axes, survey_.labels()};
  }

  const Source& source_;
  Survey survey_;
  Search search_;
  double seconds_;
  std::vector<Cell> probed_;
  Finding finding_;
};

}  // namespace

Finding find_pattern(Context& context, const Source& source, double extension_seconds) {
  return Finder(context, source, extension_seconds).find();
}

std::string grounds(const Finding& finding) {
  if (finding.status == Status::proved) return "by " + finding.theorem;
  std::string text = "for " + join(finding.checked, " ", [](const Axis& axis) {
                       return grundy::format("{}={}..{}", axis.name, axis.first, axis.last);
                     });
  if (!finding.orders.empty()) text += " with " + join(finding.orders, ", ", std::identity());
  if (finding.formula && finding.probes > 0) {
    text += grundy::format(", and at {} further points up to {}", finding.probes,
                           finding.farthest_probe);
  }
  return text;
}

}  // namespace grundy::pattern
