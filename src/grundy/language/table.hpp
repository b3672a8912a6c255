// An expression as a function of variables that range over integers.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <grundy/base/function_ref.hpp>
#include <grundy/language/interpreter.hpp>

namespace grundy {

// A variable and its inclusive range.
struct Range {
  std::string name;
  std::int64_t first;
  std::int64_t last;
};

// Reads "n=1..100" or "k=3". Throws InputError on anything else, on an empty range, and on a
// variable that is given twice.
std::vector<Range> parse_ranges(std::span<const std::string> words);

class TableExpression {
 public:
  // Parses `source` once. The interpreter must outlive this; its variables can be read.
  TableExpression(Interpreter& interpreter, std::string source, std::vector<Range> ranges);

  const std::vector<Range>& ranges() const { return ranges_; }
  const Expression& tree() const { return tree_; }

  // The value with the variables set to `point`, which need not lie in the ranges. An InputError
  // names the point.
  Value at(std::span<const std::int64_t> point);

  // The same for a part of the tree.
  Value at(std::span<const std::int64_t> point, const Expression& node);

  // Visits each point of the ranges with its value; the last variable runs fastest.
  void for_each_cell(FunctionRef<void(std::span<const std::int64_t>, const Value&)> visit);

 private:
  Interpreter& interpreter_;
  std::string source_;
  std::vector<Range> ranges_;
  Expression tree_;
  Scope scope_;
  std::vector<Value*> variables_;
};

}  // namespace grundy
