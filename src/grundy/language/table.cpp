#include <algorithm>
#include <utility>

#include <grundy/language/names.hpp>
#include <grundy/language/parser.hpp>
#include <grundy/language/source_error.hpp>
#include <grundy/language/table.hpp>

namespace grundy {
namespace {

Range parse_range(std::string text) {
  const std::string shown = quote(excerpt(text));
  std::erase(text, ' ');
  const std::size_t equals = name_length(text);
  const std::size_t dots = text.find("..");
  const auto bound = [&](std::size_t from, std::size_t to) {
    const std::optional<Integer> number = equals > 0 && text[equals] == '=' && from <= to
                                              ? parse_integer(text.substr(from, to - from))
                                              : std::nullopt;
    if (!number) throw InputError("a range is written like n=1..100 or k=3, not {}", shown);
    const std::optional<std::int64_t> word = narrow<std::int64_t>(*number);
    if (!word) throw LimitError("the ends of the range {} must fit in 64 bits", shown);
    return *word;
  };
  const std::int64_t first = bound(equals + 1, std::min(dots, text.size()));
  const std::int64_t last = dots == std::string::npos ? first : bound(dots + 2, text.size());
  if (last < first) throw InputError("the range {} is empty", shown);
  return {text.substr(0, equals), first, last};
}

}  // namespace

std::vector<Range> parse_ranges(std::span<const std::string> words) {
  std::vector<Range> ranges;
  for (const std::string& word : words) {
    Range range = parse_range(word);
    if (std::ranges::any_of(ranges,
                            [&](const Range& r) { return same_name(r.name, range.name); })) {
      throw InputError("the variable {} has two ranges", range.name);
    }
    ranges.push_back(std::move(range));
  }
  return ranges;
}

TableExpression::TableExpression(Interpreter& interpreter, std::string source,
                                 std::vector<Range> ranges)
    : interpreter_(interpreter),
      source_(std::move(source)),
      ranges_(std::move(ranges)),
      scope_(interpreter.scope()) {
  try {
    tree_ = parse(source_, interpreter.catalogue(), interpreter.context().limits());
  } catch (const SourceError& error) {
    throw error.shown_in(source_);
  }
  for (const Range& range : ranges_) variables_.push_back(&scope_[range.name]);
}

Value TableExpression::at(std::span<const std::int64_t> point) { return at(point, tree_); }

Value TableExpression::at(std::span<const std::int64_t> point, const Expression& node) {
  for (std::size_t i = 0; i < variables_.size(); ++i) *variables_[i] = Integer(point[i]);
  try {
    return evaluate(interpreter_.context(), interpreter_.catalogue(), scope_, node);
  } catch (const SourceError& error) {
    std::size_t i = 0;
    const std::string place =
        join(ranges_, " ", [&](const Range& r) { return format("{}={}", r.name, point[i++]); });
    throw InputError("at {}: {}", place, error.shown_in(source_).what());
  }
}

void TableExpression::for_each_cell(
    FunctionRef<void(std::span<const std::int64_t>, const Value&)> visit) {
  std::vector<std::int64_t> point(ranges_.size());
  std::ranges::transform(ranges_, point.begin(), &Range::first);
  double total = 1;
  for (const Range& range : ranges_)
    total *= static_cast<double>(range.last) - static_cast<double>(range.first) + 1;
  for (std::uint64_t done = 0;; ++done) {
    if (done % 16 == 0)
      interpreter_.context().limits().report(
          "cells", done, total < 0x1p63 ? static_cast<std::uint64_t>(total) : 0);
    visit(point, at(point));
    std::size_t i = point.size();
    for (; i > 0 && point[i - 1] == ranges_[i - 1].last; --i) point[i - 1] = ranges_[i - 1].first;
    if (i == 0) return;
    ++point[i - 1];
  }
}

}  // namespace grundy
