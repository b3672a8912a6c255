// What a rule file may call: the harmless part of Lua's library, and some arithmetic.
#pragma once

#include <lua.hpp>

namespace grundy::lua {

// A lua_CFunction, for a Sandbox.
int open_library(lua_State* state);

}  // namespace grundy::lua
