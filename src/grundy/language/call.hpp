// The arguments of a call to a catalogue entry, with their conversions.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <grundy/base/error.hpp>
#include <grundy/language/value.hpp>

namespace grundy {

struct Entry;

// An argument of the wrong kind. The evaluator points at it in the source.
class ArgumentError : public InputError {
 public:
  ArgumentError(std::size_t index, const std::string& message)
      : InputError(message), index_(index) {}
  std::size_t index() const { return index_; }

 private:
  std::size_t index_;
};

// Each conversion throws ArgumentError if the argument is not of that kind or not in range, and
// LimitError if it is a sound integer that is larger than the game can take.
class Call {
 public:
  static constexpr std::int64_t least_word = std::numeric_limits<std::int64_t>::min();
  static constexpr std::int64_t greatest_word = std::numeric_limits<std::int64_t>::max();

  Call(Context& context, const Entry& entry, std::span<const Value> arguments)
      : context_(context), entry_(entry), arguments_(arguments) {}

  Context& context() const { return context_; }
  const Entry& entry() const { return entry_; }
  std::size_t size() const { return arguments_.size(); }
  const Value& operator[](std::size_t index) const { return arguments_[index]; }

  const Integer& integer(std::size_t index) const;
  const Integer& integer(std::size_t index, int least) const;
  std::int64_t word(std::size_t index, std::int64_t least = least_word,
                    std::int64_t limit = greatest_word) const;
  const std::string& string(std::size_t index) const;
  const List& list(std::size_t index) const;
  std::vector<Integer> integers(std::size_t index, int least) const;
  std::vector<std::int64_t> words(std::size_t index, std::int64_t least = least_word) const;
  Position position(std::size_t index) const;
  Player player(std::size_t index) const;

  // Throws "argument N of NAME must be <expected>, not <found>"; by default the argument is found.
  [[noreturn]] void fail(std::size_t index, std::string_view expected) const;
  [[noreturn]] void fail(std::size_t index, std::string_view expected,
                         std::string_view found) const;

 private:
  Integer item(std::size_t index, std::size_t place, const Integer* least) const;
  std::int64_t within(std::size_t index, const Integer& number, std::int64_t limit) const;

  Context& context_;
  const Entry& entry_;
  std::span<const Value> arguments_;
};

}  // namespace grundy
