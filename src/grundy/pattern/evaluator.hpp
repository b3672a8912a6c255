// The value of a formula at a point.
#pragma once

#include <optional>
#include <utility>

#include <boost/unordered/unordered_flat_map.hpp>

#include <grundy/pattern/arithmetic.hpp>
#include <grundy/pattern/table.hpp>
#include <grundy/pattern/term.hpp>

namespace grundy::pattern {

class Evaluator {
 public:
  Evaluator(Term term, UnaryArithmetic& arithmetic)
      : term_(std::move(term)), arithmetic_(arithmetic) {}

  // Nothing where the formula is undefined, as on dividing by 0, or too large to work out.
  std::optional<Wide> operator()(const Point& point);

  bool explains(const Cell& cell) { return (*this)(cell.point) == Wide{cell.value}; }

 private:
  Wide value(const Node& node, const Point& point);
  Wide of_one_argument(const Node& node, Wide x);
  Wide of_two_arguments(Op op, Wide a, Wide b);
  Wide apply(const Recurrence& recurrence, Number n);
  Wide undefined();

  Term term_;
  UnaryArithmetic& arithmetic_;
  bool is_defined_ = true;
  const Recurrence* current_ = nullptr;
  boost::unordered_flat_map<std::pair<const Recurrence*, Number>, Wide> applied_;
  boost::unordered_flat_map<const Sequence*, std::vector<Wide>> terms_;
};

}  // namespace grundy::pattern
