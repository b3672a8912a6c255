#include <algorithm>
#include <cmath>

#include <grundy/language/lua/converter.hpp>

namespace grundy::lua {
namespace {

constexpr std::size_t shortest_lent = 8;
constexpr int repeats_before_lending = 4;

// A lent list's metatable holds its atom under the address of this.
constexpr char atom_key = 0;

// The atom of the table at `index`, if it is lent and unchanged.
std::optional<Atom> lent_atom(lua_State* state, int index) {
  if (!lua_getmetatable(state, index)) return std::nullopt;
  const bool is_lent = lua_rawgetp(state, -1, &atom_key) == LUA_TNUMBER;
  const Atom atom = lua_tointeger(state, -1);
  lua_pop(state, 2);
  return is_lent ? std::optional(atom) : std::nullopt;
}

// Makes the first argument an ordinary table, if it is lent.
void fill_if_lent(lua_State* state) {
  if (!lua_istable(state, 1) || !lent_atom(state, 1)) return;
  luaL_getmetafield(state, 1, "__index");
  for (lua_Integer i = 1, size = luaL_len(state, -1); i <= size; ++i) {
    lua_rawgeti(state, -1, i);
    lua_rawseti(state, 1, i);
  }
  lua_pushnil(state);
  lua_setmetatable(state, 1);
  lua_pop(state, 1);
}

// Calls its upvalue with the same arguments.
int fill_then_call(lua_State* state) {
  fill_if_lent(state);
  lua_pushvalue(state, lua_upvalueindex(1));
  lua_insert(state, 1);
  lua_call(state, lua_gettop(state) - 1, LUA_MULTRET);
  return lua_gettop(state);
}

int fill_then_set(lua_State* state) {
  fill_if_lent(state);
  lua_rawset(state, 1);
  return 0;
}

int give_upvalue(lua_State* state) {
  lua_pushvalue(state, lua_upvalueindex(1));
  return 1;
}

}  // namespace

int Converter::open(lua_State* state) {
  for (const char* name :
       {"next", "pairs", "rawget", "rawset", "rawlen", "getmetatable", "setmetatable"}) {
    lua_getglobal(state, name);
    lua_pushcclosure(state, fill_then_call, 1);
    lua_setglobal(state, name);
  }
  return 0;
}

Converter::~Converter() {
  for (const Loan& loan : loans_) luaL_unref(state_, LUA_REGISTRYINDEX, loan.reference);
}

void Converter::push_state(std::span<const Atom> state) {
  for (std::size_t i = 0; i < state.size(); ++i) {
    const Atom atom = state[i];
    if (AtomTable::type(atom) != AtomTable::Type::list ||
        atoms_.as_list(atom).size() < shortest_lent) {
      push(atom);
      continue;
    }
    if (loans_.size() <= i) loans_.resize(i + 1);
    Loan& loan = loans_[i];
    if (loan.list != atom) {
      luaL_unref(state_, LUA_REGISTRYINDEX, loan.reference);
      loan = {atom};
    }
    push_lent(loan);
  }
}

void Converter::push_lent(Loan& loan) {
  if (loan.reference != LUA_NOREF) {
    lua_rawgeti(state_, LUA_REGISTRYINDEX, loan.reference);
    if (lent_atom(state_, -1)) return;
    lua_pop(state_, 1);
    luaL_unref(state_, LUA_REGISTRYINDEX, loan.reference);
    loan = {loan.list};
  }
  push(loan.list);
  // A change to a list inside it would go unseen.
  const std::span<const Atom> items = atoms_.as_list(loan.list);
  const auto is_list = [](Atom item) { return AtomTable::type(item) == AtomTable::Type::list; };
  if (++loan.repeats < repeats_before_lending || std::ranges::any_of(items, is_list)) return;
  lua_createtable(state_, 0, 0);
  lua_createtable(state_, 0, 4);
  lua_rotate(state_, -3, -1);
  lua_setfield(state_, -2, "__index");
  lua_pushinteger(state_, std::ssize(items));
  lua_pushcclosure(state_, give_upvalue, 1);
  lua_setfield(state_, -2, "__len");
  lua_pushcfunction(state_, fill_then_set);
  lua_setfield(state_, -2, "__newindex");
  lua_pushinteger(state_, loan.list);
  lua_rawsetp(state_, -2, &atom_key);
  lua_setmetatable(state_, -2);
  lua_pushvalue(state_, -1);
  loan.reference = luaL_ref(state_, LUA_REGISTRYINDEX);
}

void Converter::push(Atom atom) {
  switch (AtomTable::type(atom)) {
    case AtomTable::Type::integer:
      lua_pushinteger(state_, atoms_.as_integer(atom));
      return;
    case AtomTable::Type::boolean:
      lua_pushboolean(state_, AtomTable::as_boolean(atom));
      return;
    case AtomTable::Type::string:
      lua_pushlstring(state_, atoms_.as_string(atom).data(), atoms_.as_string(atom).size());
      return;
    case AtomTable::Type::list:
      break;
  }
  const std::span<const Atom> items = atoms_.as_list(atom);
  luaL_checkstack(state_, 4, nullptr);
  lua_createtable(state_, static_cast<int>(items.size()), 0);
  for (std::size_t i = 0; i < items.size(); ++i) {
    push(items[i]);
    lua_rawseti(state_, -2, static_cast<lua_Integer>(i) + 1);
  }
}

std::int64_t Converter::read_integer(int index) const {
  if (lua_isinteger(state_, index)) return lua_tointeger(state_, index);
  if (lua_type(state_, index) != LUA_TNUMBER) {
    throw InputError("the points of a move must be an integer, not {}",
                     luaL_typename(state_, index));
  }
  // Lua's ^ and / give floating point, which is exact for whole numbers up to 2^53.
  const double number = lua_tonumber(state_, index);
  if (number == std::floor(number) && std::abs(number) <= 0x1p53)
    return static_cast<std::int64_t>(number);
  throw InputError("{} is not an exact integer; divide with // and make powers of 2 with <<",
                   number);
}

Atom Converter::read(int index, std::size_t depth) {
  if (lua_isinteger(state_, index)) return atoms_.integer(lua_tointeger(state_, index));
  switch (lua_type(state_, index)) {
    case LUA_TNUMBER:
      return read_number(index);
    case LUA_TBOOLEAN:
      return AtomTable::boolean(lua_toboolean(state_, index));
    case LUA_TSTRING: {
      std::size_t size = 0;
      const char* text = lua_tolstring(state_, index, &size);
      return atoms_.string({text, size});
    }
    case LUA_TTABLE: {
      if (const std::optional<Atom> lent = lent_atom(state_, index)) return *lent;
      const std::size_t start = pending_.size();
      append_items(lua_absindex(state_, index), depth + 1);
      const Atom list = atoms_.list(std::span(pending_).subspan(start));
      pending_.resize(start);
      return list;
    }
    default:
      throw InputError("a state holds integers, strings, lists, true and false, not {}",
                       luaL_typename(state_, index));
  }
}

void Converter::append_items(int index, std::size_t depth) {
  if (depth > max_state_depth) {
    throw InputError("a list in a state holds itself, or lists nest more than {} deep",
                     max_state_depth);
  }
  if (depth > 1) luaL_checkstack(state_, 6, nullptr);
  // Lua nearly always gives the keys of a list in order.
  const std::size_t start = pending_.size();
  lua_Integer count = 0;
  for (lua_pushnil(state_); lua_next(state_, index); lua_pop(state_, 1)) {
    if (!lua_isinteger(state_, -2) || lua_tointeger(state_, -2) != ++count) {
      lua_pop(state_, 2);
      pending_.resize(start);
      return append_scattered_items(index, depth);
    }
    const Atom item = read(-1, depth);
    pending_.push_back(item);
  }
  ticker_.tick(1 + count);
}

void Converter::append_scattered_items(int index, std::size_t depth) {
  lua_Integer count = 0;
  for (lua_pushnil(state_); lua_next(state_, index); lua_pop(state_, 1)) ++count;
  for (lua_Integer i = 1; i <= count; ++i) {
    if (lua_rawgeti(state_, index, i) == LUA_TNIL) {
      throw InputError("a table in a state must be a list, with just the keys 1, 2, 3 and so on");
    }
    const Atom item = read(-1, depth);
    pending_.push_back(item);
    lua_pop(state_, 1);
  }
  ticker_.tick(count);
}

std::span<const Atom> Converter::read_values(int first, int count) {
  pending_.clear();
  for (int i = first, end = first + count; i < end; ++i) {
    if (lua_isinteger(state_, i)) [[likely]] {
      pending_.push_back(atoms_.integer(lua_tointeger(state_, i)));
      continue;
    }
    // A parameter that was left out arrives as nil, and may be passed on.
    while (end > i && lua_isnil(state_, end - 1)) --end;
    if (i == end) break;
    const Atom item = read(i, 0);
    pending_.push_back(item);
  }
  return pending_;
}

std::span<const Atom> Converter::read_list(int index) {
  if (const std::optional<Atom> lent = lent_atom(state_, index)) return atoms_.as_list(*lent);
  pending_.clear();
  append_items(index, 0);
  return pending_;
}

}  // namespace grundy::lua
