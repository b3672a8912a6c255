// List and ListBuilder, of value.hpp.
#include <algorithm>
#include <utility>

#include <grundy/base/error.hpp>
#include <grundy/language/value.hpp>

namespace grundy {
namespace {

constexpr std::int64_t first_box = std::numeric_limits<std::int64_t>::min();

}  // namespace

struct List::Storage {
  std::vector<std::int64_t> cells;
  std::vector<Value> boxed;
  std::size_t depth;  // of the boxed lists
};

Value List::operator[](std::size_t index) const {
  if (width_ != 0) return *row(index);
  if (const auto number = small(index)) return Integer(*number);
  return storage_->boxed[cells_[index] - first_box];
}

std::optional<List> List::row(std::size_t index) const {
  if (width_ == 0) {
    const List* list =
        small(index) ? nullptr : storage_->boxed[cells_[index] - first_box].as<List>();
    return list ? std::optional(*list) : std::nullopt;
  }
  List row;
  row.storage_ = storage_;
  row.cells_ = cells_ + index * width_;
  row.size_ = width_;
  return row;
}

std::optional<std::span<const std::int64_t>> List::small_rows(std::size_t width) const {
  if (width_ != width || !storage_->boxed.empty()) return std::nullopt;
  return std::span(cells_, size_ * width_);
}

void ListBuilder::push_row(std::span<const std::int64_t> numbers) {
  const auto is_small = [](std::int64_t number) { return number >= List::least_small; };
  if (width_ != 0 && numbers.size() == width_ && std::ranges::all_of(numbers, is_small)) {
    for (const std::int64_t number : numbers) cells_.push_back(number);
    return;
  }
  ListBuilder row;
  for (const std::int64_t number : numbers) row.push(number);
  push(std::move(row).finish());
}

void ListBuilder::push(const Value& value) {
  const List* row = value.as<List>();
  const bool flat_row = row && row->size() > 0 && row->width_ == 0;
  if (flat_row && (cells_.empty() || row->size() == width_)) {
    width_ = row->size();
    for (std::size_t i = 0; i < width_; ++i) {
      const auto number = row->small(i);
      cells_.push_back(number ? *number : cell_for((*row)[i]));
    }
    return;
  }
  if (width_ != 0) {  // the items are no longer all rows of one length
    const List rows = std::exchange(*this, {}).finish();
    for (std::size_t i = 0; i < rows.size(); ++i) cells_.push_back(cell_for(rows[i]));
  }
  cells_.push_back(cell_for(value));
}

std::int64_t ListBuilder::cell_for(const Value& value) {
  if (const Integer* integer = value.as<Integer>()) {
    const auto number = narrow<std::int64_t>(*integer);
    if (number && *number >= List::least_small) return *number;
  }
  if (const List* list = value.as<List>(); list && list->storage_) {
    depth_ = std::max(depth_, list->storage_->depth + 1);
    if (depth_ > List::max_depth)
      throw LimitError("lists are nested more than {} deep", List::max_depth);
  }
  boxed_.push_back(value);
  return first_box + static_cast<std::int64_t>(boxed_.size() - 1);
}

List ListBuilder::finish() && {
  List list;
  list.width_ = width_;
  list.size_ = width_ == 0 ? cells_.size() : cells_.size() / width_;
  list.storage_ =
      std::make_shared<List::Storage>(List::Storage{std::move(cells_), std::move(boxed_), depth_});
  list.cells_ = list.storage_->cells.data();
  return list;
}

List ListBuilder::finish_rows(std::size_t width) && {
  width_ = width;
  return std::move(*this).finish();
}

}  // namespace grundy
