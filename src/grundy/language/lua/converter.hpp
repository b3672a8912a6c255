// Between Lua's values and the atoms of a state.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include <lua.hpp>

#include <grundy/base/limits.hpp>
#include <grundy/language/rules/atoms.hpp>

namespace grundy::lua {

// A rule gets its own copy of each list, which it may change. Copying a long list for every state
// would cost more than the rule itself, so one that comes again and again, as a parameter does, is
// lent instead: as an empty table that reads through to the items, and fills itself on a write.
class Converter {
 public:
  // All three must outlive the converter.
  Converter(lua_State* state, AtomTable& atoms, Limits& limits)
      : state_(state), atoms_(atoms), ticker_(limits) {}
  Converter(const Converter&) = delete;
  Converter& operator=(const Converter&) = delete;
  ~Converter();

  // Pushes each item of a state. May raise a Lua error unless all are plain integers.
  void push_state(std::span<const Atom> state);

  // The state that is `count` values of the stack from `first` on, or that is the list at `index`.
  // Throws InputError on what a state cannot hold. The result holds until the next call.
  std::span<const Atom> read_values(int first, int count);
  std::span<const Atom> read_list(int index);

  std::int64_t read_integer(int index) const;
  Atom read_number(int index) { return atoms_.integer(read_integer(index)); }

  // A lua_CFunction that makes next() and the raw accessors see into lent lists.
  static int open(lua_State* state);

 private:
  // For one place in the state.
  struct Loan {
    Atom list = 0;
    int repeats = 0;
    int reference = LUA_NOREF;  // to the lent table
  };

  void push(Atom atom);
  void push_lent(Loan& loan);
  Atom read(int index, std::size_t depth);
  void append_items(int index, std::size_t depth);
  void append_scattered_items(int index, std::size_t depth);

  lua_State* state_;
  AtomTable& atoms_;
  Ticker ticker_;
  std::vector<Loan> loans_;
  std::vector<Atom> pending_;  // the items of the lists that are being read, outermost first
};

}  // namespace grundy::lua
