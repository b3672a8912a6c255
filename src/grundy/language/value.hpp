// What an expression evaluates to.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include <grundy/algebra/game.hpp>
#include <grundy/base/integer.hpp>
#include <grundy/solve/position.hpp>

namespace grundy {

class Value;

// An answer that prints bare, such as the outcome N or the comparison <>.
struct Symbol {
  std::string text;
};

// An immutable list. Machine integers take eight bytes each, also in rows of equal length, so that
// ten million numbers or edges stay small.
class List {
 public:
  // Printing, comparing and freeing recurse once for each level.
  static constexpr std::size_t max_depth = 1000;

  List() = default;

  std::size_t size() const { return size_; }
  Value operator[](std::size_t index) const;

  // The item, if it is an integer that is stored in eight bytes.
  std::optional<std::int64_t> small(std::size_t index) const {
    if (width_ != 0 || cells_[index] < least_small) return std::nullopt;
    return cells_[index];
  }

  // The item, if it is a list.
  std::optional<List> row(std::size_t index) const;

  // The integers of all the items in turn, if each item is a list of `width` small ones.
  std::optional<std::span<const std::int64_t>> small_rows(std::size_t width) const;

 private:
  friend class ListBuilder;
  struct Storage;

  // A cell below this is the index of a boxed value, counted from the least integer.
  static constexpr std::int64_t least_small =
      std::numeric_limits<std::int64_t>::min() + (std::int64_t{1} << 40);

  std::shared_ptr<const Storage> storage_;
  const std::int64_t* cells_ = nullptr;
  std::size_t size_ = 0;
  std::size_t width_ = 0;  // the length of each row, if the items are stored as rows
};

// A value of a game, such as *2, is a Position too: one part that knows its canonical form.
class Value : public std::variant<Integer, bool, std::string, Symbol, List, Position> {
 public:
  using variant::variant;

  template <class T>
  const T* as() const {
    return std::get_if<T>(this);
  }
};

class ListBuilder {
 public:
  void push(const Value& value);

  void push(std::int64_t number) {
    if (width_ != 0 || number < List::least_small) return push(Value(Integer(number)));
    cells_.push_back(number);
  }

  // Pushes the list of these numbers.
  void push_row(std::span<const std::int64_t> numbers);

  // For readers of files: the cells so far, and a cell that stands for `value` wherever it is put.
  std::vector<std::int64_t>& cells() { return cells_; }
  std::int64_t cell_for(const Value& value);

  List finish() &&;

  // The list whose rows are the pushed cells, `width` at a time.
  List finish_rows(std::size_t width) &&;

 private:
  std::vector<std::int64_t> cells_;
  std::vector<Value> boxed_;
  std::size_t depth_ = 0;
  std::size_t width_ = 0;
};

// The value as an expression that reads back. Positions stay positions.
std::string to_expression(const Value& value);

// The value as `eval` prints it: a position on its own is shown by its value, which may be cut
// short past `enough` characters.
std::string show(Context& context, const Value& value, std::size_t enough = std::string::npos);

// For messages: "the string \"x\"", "a list".
std::string describe(const Value& value);

// An Integer where the game is one, so that it serves wherever integers do.
Value from_game(Context& context, Game game);

// The value as a game, if it is one.
std::optional<Position> to_position(Context& context, const Value& value);

}  // namespace grundy
