#include <algorithm>
#include <cmath>

#include <grundy/base/error.hpp>
#include <grundy/base/memory.hpp>
#include <grundy/pattern/survey.hpp>

namespace grundy::pattern {

Survey::Survey(Context& context, const Source& source) : context_(context), source_(source) {
  find_variables();
  Point asked{};
  for (int i = 0; i < table_.dimensions; ++i) {
    low_[i] = axis(i).first;
    high_[i] = low_[i] - 1;
    asked[i] = axis(i).last;
  }
  if (!add_shell(asked)) throw InputError(first_error_);
  asked_cells_ = table_.cells.size();
  settle_labels();
}

void Survey::find_variables() {
  double cells = 1;
  for (const Axis& axis : source_.axes) {
    if (axis.last < axis.first) throw InputError("the range of {} is empty", axis.name);
    if (axis.first < -max_pattern_coordinate || axis.last > max_pattern_coordinate) {
      throw LimitError("the range of {} must lie within 10^18 of 0", axis.name);
    }
    if (axis.first < axis.last) varying_.push_back(static_cast<int>(arguments_.size()));
    arguments_.push_back(axis.first);
    cells *= static_cast<double>(axis.last - axis.first + 1);
  }
  table_.dimensions = static_cast<int>(varying_.size());
  if (varying_.empty() || table_.dimensions > max_variables) {
    throw InputError("a pattern needs one to four variables that each range over several values");
  }
  if (cells > max_pattern_cells) {
    throw LimitError(
        "the ranges hold more than {} cells; give smaller ones, and they are extended "
        "as far as time allows",
        max_pattern_cells);
  }
  for (int i = 0; i < table_.dimensions; ++i) {
    for (int j = 0; j < table_.dimensions; ++j) {
      if (axis(i).last <= axis(j).first) orders_.push_back({i, j, axis(i).last < axis(j).first});
    }
  }
}

// Gives "P" or "true" the code 1, so that a formula for two labels is the condition for it.
void Survey::settle_labels() {
  const std::vector<std::string> as_met = labels_;
  std::ranges::sort(labels_);
  const auto wanted = std::ranges::find(labels_, "P");
  if (wanted != labels_.end() && labels_.size() > 1) std::iter_swap(wanted, labels_.begin() + 1);
  for (Cell& cell : table_.cells) {
    if (!table_.is_numeric) cell.value = code(as_met[cell.value]);
  }
}

Number Survey::code(const Entry& entry) {
  const auto* label = std::get_if<std::string>(&entry);
  if (!std::exchange(has_type_, true)) table_.is_numeric = label == nullptr;
  if (table_.is_numeric == (label != nullptr)) {
    throw InputError("the table mixes integers with values of another kind");
  }
  if (!label) return std::get<Number>(entry);
  const Number place = std::ranges::find(labels_, *label) - labels_.begin();
  if (place == std::ssize(labels_)) labels_.push_back(*label);
  return place;
}

bool Survey::is_in_order(const Point& point) const {
  return std::ranges::all_of(orders_, [&](const Order& order) {
    return point[order.lesser] + order.is_strict <= point[order.greater];
  });
}

// By how much the box asked for must be stretched to hold `point`.
double Survey::scale(const Point& point) const {
  double most = 0;
  for (int i = 0; i < table_.dimensions; ++i) {
    most = std::max(most, static_cast<double>(point[i] - low_[i] + 1) /
                              static_cast<double>(axis(i).last - low_[i] + 1));
  }
  return most;
}

void Survey::add_cell(const Point& point, std::vector<Cell>& cells) {
  context_.limits().report("cells", ++visited_);
  if (!is_in_order(point)) return;
  for (int i = 0; i < table_.dimensions; ++i) arguments_[varying_[i]] = point[i];
  Entry entry;
  try {
    entry = source_.entry(arguments_);
  } catch (const InputError& error) {
    if (undefined_cells_++ == 0) first_error_ = error.what();
    return;
  }
  cells.push_back({point, code(entry)});
}

// Adds the cells that a box up to `high` has and the present one lacks. Returns whether any is
// defined; if none is, the table has come to its edge.
bool Survey::add_shell(const Point& high) {
  const int last = table_.dimensions - 1;
  unfinished_.clear();
  for (Point point = low_; point[0] <= high[0];) {
    bool is_old = true;
    for (int i = 0; i <= last; ++i) is_old &= point[i] <= high_[i];
    if (is_old) {
      point[last] = high_[last];
    } else {
      add_cell(point, unfinished_);
    }
    for (int i = last; ++point[i] > high[i] && i > 0; --i) point[i] = low_[i];
  }
  if (unfinished_.empty()) return false;
  if (last > 0) {
    std::ranges::stable_sort(unfinished_, {}, [&](const Cell& cell) { return scale(cell.point); });
  }
  table_.cells.insert(table_.cells.end(), unfinished_.begin(), unfinished_.end());
  unfinished_.clear();
  high_ = high;
  return true;
}

void Survey::within_allowance(double seconds, FunctionRef<void()> work) {
  if (!source_.can_extend || seconds <= 0) return;
  const Allowance allowance(context_.limits(), seconds);
  try {
    work();
  } catch (const Interrupted&) {
    throw;
  } catch (const LimitError&) {
    if (context_.limits().memory_left() > context_.limits().memory() / 4) return;
    context_.drop_caches();
    release_free_memory();
  }
}

void Survey::extend(std::size_t cells, double seconds) {
  const double growth = table_.dimensions == 1 ? 1.1 : std::pow(1.2, 1.0 / table_.dimensions);
  within_allowance(seconds, [&] {
    while (visited_ < cells) {
      const double next = scale(high_) * growth;
      Point high{};
      for (int i = 0; i < table_.dimensions; ++i) {
        const auto size = static_cast<double>(axis(i).last - low_[i] + 1);
        high[i] = low_[i] - 1 + static_cast<Number>(std::ceil(next * size));
      }
      if (!add_shell(high)) return;
    }
  });
}

std::vector<Cell> Survey::probe(const std::vector<Point>& points, double seconds) {
  std::vector<Cell> cells = unfinished_;
  within_allowance(seconds, [&] {
    for (const Point& point : points) add_cell(point, cells);
  });
  return cells;
}

Table Survey::inner_part(double share) const {
  const std::vector<Cell>& cells = table_.cells;
  auto count = static_cast<std::size_t>(std::ceil(share * static_cast<double>(cells.size())));
  const auto ends_box = [&](std::size_t n) {
    return n == cells.size() || scale(cells[n].point) > scale(cells[n - 1].point);
  };
  std::size_t below = count;
  while (below > count / 2 + 1 && !ends_box(below)) --below;
  if (ends_box(below)) count = below;
  Table part = table_.with(table_.dimensions, {cells.begin(), cells.begin() + count});
  part.confirmed_reach = scale(high_) / scale(part.cells.back().point);
  return part;
}

std::vector<Axis> Survey::covered() const {
  std::vector<Axis> axes = source_.axes;
  for (int i = 0; i < table_.dimensions; ++i) axes[varying_[i]].last = high_[i];
  return axes;
}

std::vector<std::string> Survey::orders() const {
  std::vector<std::string> texts;
  for (const Order& order : orders_) {
    if (high_[order.lesser] + order.is_strict <= low_[order.greater]) continue;
    texts.push_back(grundy::format("{} {} {}", axis(order.lesser).name,
                                   order.is_strict ? "<" : "<=", axis(order.greater).name));
  }
  return texts;
}

}  // namespace grundy::pattern
