#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <span>
#include <string_view>
#include <vector>

#include <boost/container/small_vector.hpp>

#include <grundy/language/lua/library.hpp>
#include <grundy/language/lua/sandbox.hpp>

namespace grundy::lua {
namespace {

using Word = std::uint64_t;

Word natural_argument(lua_State* state, int least) {
  const lua_Integer n = luaL_checkinteger(state, 1);
  if (n < least)
    luaL_argerror(state, 1, lua_pushfstring(state, "must be at least %d, not %I", least, n));
  return n;
}

Word magnitude(lua_Integer n) { return n < 0 ? 0 - static_cast<Word>(n) : n; }

int isqrt(lua_State* state) {
  const Word n = natural_argument(state, 0);
  auto root = static_cast<Word>(std::sqrt(static_cast<double>(n)));
  while (root * root > n) --root;
  while ((root + 1) * (root + 1) <= n) ++root;
  lua_pushinteger(state, static_cast<lua_Integer>(root));
  return 1;
}

// Stein's algorithm, in a form with no branch to mispredict.
Word gcd_of(Word a, Word b) {
  if (a == 0 || b == 0) return a | b;
  const int common_twos = std::countr_zero(a | b);
  a >>= std::countr_zero(a);
  b >>= std::countr_zero(b);
  while (a != b) {
    const int twos = std::countr_zero(a - b);
    const Word least = std::min(a, b);
    a = (a + b - 2 * least) >> twos;
    b = least;
  }
  return a << common_twos;
}

int gcd(lua_State* state) {
  Word result = magnitude(luaL_checkinteger(state, 1));
  for (int i = std::max(2, lua_gettop(state)); i > 1; --i)
    result = gcd_of(result, magnitude(luaL_checkinteger(state, i)));
  lua_pushinteger(state, static_cast<lua_Integer>(result));
  return 1;
}

// Miller and Rabin's test. The primes to 37 as bases leave no composite below 2^64, and the first
// two none below 1373653.
bool passes_as_prime(Word n) {
  constexpr Word bases[] = {2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37};
  for (const Word p : bases) {
    if (n % p == 0) return n == p;
  }
  if (n < Word{41} * 41) return n > 1;
  const auto times = [n](Word a, Word b) {
    return static_cast<Word>(static_cast<unsigned __int128>(a) * b % n);
  };
  const int twos = std::countr_zero(n - 1);
  return std::ranges::all_of(
      std::span(bases).first(n < 1'373'653 ? 2 : std::size(bases)), [&](Word base) {
        Word x = 1;
        for (Word exponent = n >> twos; exponent > 0; exponent /= 2, base = times(base, base)) {
          if (exponent % 2 == 1) x = times(x, base);
        }
        if (x == 1) return true;
        for (int i = 1; i < twos && x != n - 1; ++i) x = times(x, x);
        return x == n - 1;
      });
}

int is_prime(lua_State* state) {
  const lua_Integer n = luaL_checkinteger(state, 1);
  lua_pushboolean(state, n > 1 && passes_as_prime(n));
  return 1;
}

std::vector<Word> divisors_of(Word n, Limits& limits) {
  std::vector<Word> found = {1};
  const auto divide_out = [&](Word prime) {
    const std::size_t coprime = found.size();
    for (std::size_t from = 0; n % prime == 0; n /= prime, from += coprime) {
      for (std::size_t i = 0; i < coprime; ++i) found.push_back(found[from + i] * prime);
    }
  };
  Ticker ticker(limits);
  for (Word p = 2; p * p <= n; p += p == 2 ? 1 : 2) {
    ticker.tick();
    if (n % p == 0) divide_out(p);
  }
  if (n > 1) divide_out(n);
  std::ranges::sort(found);
  return found;
}

int divisors(lua_State* state) {
  const Word n = natural_argument(state, 1);
  return Sandbox::guarded(state, [&] {
    const std::vector<Word> found = divisors_of(n, Sandbox::of(state).limits());
    lua_createtable(state, static_cast<int>(found.size()), 0);
    for (std::size_t i = 0; i < found.size(); ++i) {
      lua_pushinteger(state, static_cast<lua_Integer>(found[i]));
      lua_rawseti(state, -2, static_cast<lua_Integer>(i) + 1);
    }
    return 1;
  });
}

// A sorted copy. Integers in their own order are sorted here, and anything else by table.sort.
int sorted(lua_State* state) {
  luaL_checktype(state, 1, LUA_TTABLE);
  lua_settop(state, 2);
  const lua_Integer size = luaL_len(state, 1);
  luaL_argcheck(state, size >= 0 && size < INT32_MAX, 1, "is too long");
  return Sandbox::guarded(state, [&] {
    lua_createtable(state, static_cast<int>(size), 0);
    boost::container::small_vector<lua_Integer, 32> numbers;
    for (lua_Integer i = 1; i <= size && lua_isnil(state, 2); ++i) {
      lua_geti(state, 1, i);
      if (lua_isinteger(state, -1)) numbers.push_back(lua_tointeger(state, -1));
      lua_pop(state, 1);
    }
    const bool is_plain = std::ssize(numbers) == size;
    std::sort(numbers.data(), numbers.data() + numbers.size());
    for (lua_Integer i = 1; i <= size; ++i) {
      if (is_plain) {
        lua_pushinteger(state, numbers[i - 1]);
      } else {
        lua_geti(state, 1, i);
      }
      lua_rawseti(state, 3, i);
    }
    if (!is_plain) {
      for (const int index : {lua_upvalueindex(1), 3, 2}) lua_pushvalue(state, index);
      lua_call(state, 2, 0);
    }
    return 1;
  });
}

// Standard output is for results.
int print(lua_State* state) {
  const int count = lua_gettop(state);
  for (int i = 1; i <= count; ++i) {
    std::fprintf(stderr, i == 1 ? "%s" : "\t%s", luaL_tolstring(state, i, nullptr));
    lua_pop(state, 1);
  }
  std::fputc('\n', stderr);
  return 0;
}

// Like Lua's, but it cannot catch a limit.
int pcall(lua_State* state) {
  luaL_checkany(state, 1);
  const int status = lua_pcall(state, lua_gettop(state) - 1, LUA_MULTRET, 0);
  if (status != LUA_OK) Sandbox::of(state).pass_on_if_fatal(status);
  luaL_checkstack(state, 1, nullptr);
  lua_pushboolean(state, status == LUA_OK);
  lua_insert(state, 1);
  return lua_gettop(state);
}

// Lua runs no hook inside a finaliser, a message handler or a loop in C, so none of those may be
// able to run for long.
constexpr std::string_view restrictions = R"(
local error, pcall, rawget, rep, set, type = error, pcall, rawget, string.rep, setmetatable, type
function setmetatable(t, meta)
  if type(meta) == "table" and (rawget(meta, "__gc") ~= nil or rawget(meta, "__len") ~= nil) then
    error("a rule file cannot set __gc or __len", 2)
  end
  return set(t, meta)
end
function xpcall(f, handler, ...)
  local function finish(ok, ...) if ok then return ok, ... end return ok, handler(...) end
  return finish(pcall(f, ...))
end
function string.rep(s, n, gap) return s == "" and (gap or "") == "" and "" or rep(s, n, gap) end
function table.move(from, first, last, place, to)
  to = to or from
  local backwards = to == from and place > first
  for i = backwards and last or first, backwards and first or last, backwards and -1 or 1 do
    to[place + i - first] = from[i]
  end
  return to
end
collectgarbage, dofile, load, loadfile, warn = nil
math.random, math.randomseed, string.dump = nil
)";

}  // namespace

int open_library(lua_State* state) {
  constexpr luaL_Reg libraries[] = {{LUA_GNAME, luaopen_base},
                                    {LUA_TABLIBNAME, luaopen_table},
                                    {LUA_STRLIBNAME, luaopen_string},
                                    {LUA_MATHLIBNAME, luaopen_math},
                                    {LUA_UTF8LIBNAME, luaopen_utf8}};
  for (const luaL_Reg& library : libraries) luaL_requiref(state, library.name, library.func, 1);
  constexpr luaL_Reg functions[] = {{"isqrt", isqrt},       {"gcd", gcd},
                                    {"is_prime", is_prime}, {"divisors", divisors},
                                    {"print", print},       {"pcall", pcall}};
  for (const luaL_Reg& function : functions) lua_register(state, function.name, function.func);
  lua_getglobal(state, LUA_TABLIBNAME);
  lua_getfield(state, -1, "sort");
  lua_pushcclosure(state, sorted, 1);
  lua_setglobal(state, "sorted");
  if (luaL_loadbufferx(state, restrictions.data(), restrictions.size(), "=library", "t") !=
      LUA_OK) {
    return lua_error(state);
  }
  lua_call(state, 0, 0);
  return 0;
}

}  // namespace grundy::lua
