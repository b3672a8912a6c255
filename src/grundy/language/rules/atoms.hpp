// The items of a state in a user's game, each in one word.
#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <boost/unordered/unordered_flat_map.hpp>

#include <grundy/language/value.hpp>
#include <grundy/solve/search/tuple_table.hpp>

namespace grundy {

// Nearly every integer is its own atom. The others, and strings, lists and truth values, are
// numbered by an AtomTable, so that equal items have equal atoms.
using Atom = std::int64_t;

inline constexpr std::size_t max_state_depth = 100;  // of lists inside lists

class AtomTable {
 public:
  enum class Type : std::uint8_t { integer, boolean, string, list };

  static constexpr bool is_plain(Atom atom) { return atom >= least_plain; }
  static constexpr Type type(Atom atom) {
    return is_plain(atom) ? Type::integer : static_cast<Type>(atom & 3);
  }

  Atom integer(std::int64_t n) {
    return is_plain(n) ? n : boxed(Type::integer, tuples_.number({&n, 1}));
  }
  static constexpr Atom boolean(bool truth) { return boxed(Type::boolean, truth); }
  Atom string(std::string_view text);
  Atom list(std::span<const Atom> items) { return boxed(Type::list, tuples_.number(items)); }

  // Throws InputError on a value that cannot be in a state.
  Atom atom(const Value& value, std::size_t depth = 0);

  // What is returned by reference holds until the next atom is made.
  std::int64_t as_integer(Atom atom) const {
    return is_plain(atom) ? atom : tuples_[index(atom)][0];
  }
  static constexpr bool as_boolean(Atom atom) { return index(atom) != 0; }
  const std::string& as_string(Atom atom) const { return strings_[index(atom)]; }
  std::span<const Atom> as_list(Atom atom) const { return tuples_[index(atom)]; }

  Value value(Atom atom) const;

  // The number of an atom that is not plain, among those of its type.
  static constexpr std::uint32_t index(Atom atom) {
    return static_cast<std::uint32_t>((atom - least) / 4);
  }

 private:
  static constexpr Atom least = std::numeric_limits<Atom>::min();
  static constexpr Atom least_plain = least + (Atom{1} << 34);

  static constexpr Atom boxed(Type type, std::uint32_t index) {
    return least + 4 * Atom{index} + static_cast<Atom>(type);
  }

  struct TextHash : std::hash<std::string_view> {
    using is_transparent = void;
  };

  TupleTable<Atom> tuples_;
  std::vector<std::string> strings_;
  boost::unordered_flat_map<std::string, std::uint32_t, TextHash, std::equal_to<>> string_numbers_;
};

}  // namespace grundy
