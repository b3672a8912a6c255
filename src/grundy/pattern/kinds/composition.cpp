// A one-variable formula applied to a small term, such as a period in a - b or in the number of
// prime factors of n.
#include <algorithm>
#include <map>

#include <boost/unordered/unordered_flat_map.hpp>

#include <grundy/pattern/evaluator.hpp>
#include <grundy/pattern/periodicity.hpp>
#include <grundy/pattern/synthesis/bank.hpp>

namespace grundy::pattern {
namespace {

constexpr int most_attempts = 6;

// Whether lanes with equal values of the term have equal values in the table, and many do.
bool may_decide(const Bank& bank, std::uint32_t i) {
  boost::unordered_flat_map<std::int32_t, Number> images;
  std::size_t repeats = 0;
  for (std::size_t lane = 0; lane < lanes; ++lane) {
    if (!bank[i].defined[lane]) continue;
    const auto [image, is_new] =
        images.try_emplace(bank.values(i)[lane], bank.sample()[lane].value);
    if (image->second != bank.sample()[lane].value) return false;
    repeats += !is_new;
  }
  return repeats >= lanes / 8;
}

// The table's value for each value of `inner`; nothing if it is not a function of that.
std::optional<Table> image_table(const Table& table, const Term& inner, Search& search) {
  Evaluator evaluator(inner, search.arithmetic);
  std::map<Number, Number> images;
  for (const Cell& cell : table.cells) {
    const std::optional<Wide> x = evaluator(cell.point);
    if (!x) continue;
    if (*x != static_cast<Number>(*x)) return std::nullopt;
    if (images.try_emplace(*x, cell.value).first->second != cell.value) return std::nullopt;
  }
  Table image = table.with(1, {});
  for (const auto& [x, value] : images) image.cells.push_back({{x}, value});
  image.confirmed_reach = 1;
  return image;
}

Term fit_outer(const Table& image, const Term& inner, Search& search) {
  const std::optional<Line> line = image.line();
  if (!line) return nullptr;
  // A remainder takes no other values, so listing them is the whole function.
  if (inner->op == Op::modulo && line->first == 0 &&
      is_constant(inner->arguments[1], line->size())) {
    return lookup(line->values, inner);
  }
  const Term x = named("t", inner);
  if (line->size() < 24) {
    return line->size() >= 6 ? fit_few_values(*line, image.is_numeric, x) : nullptr;
  }
  const Term outer = fit_one_variable(image, search);
  return outer ? substitute(outer, std::array{x}) : nullptr;
}

}  // namespace

Term fit_composition(const Table& table, Search& search) {
  Bank bank(draw_sample(table.cells), natural_leaves(table), table.dimensions, search);
  bank.grow_to(
      static_cast<int>(std::min(table.dimensions == 1 ? 4.0 : 5.0, search.bits_to_beat / 4 - 3)));
  Term best;
  int attempts = 0;
  for (std::uint32_t i = 0, checks = 0; i < bank.size() && attempts < most_attempts && checks < 100;
       ++i) {
    if (bank[i].is_constant || bank[i].degree > 1 || !may_decide(bank, i)) continue;
    const Term inner = bank.term(i);
    ++checks;
    const std::optional<Table> image = image_table(table, inner, search);
    if (!image || 3 * image->cells.size() > table.cells.size()) continue;
    ++attempts;
    const Term term = search.with_exceptions(fit_outer(*image, inner, search), table);
    // The inner term alone is a plain expression.
    if (term && term->op != Op::named) best = shorter(best, term);
  }
  return best;
}

}  // namespace grundy::pattern
