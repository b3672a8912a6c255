// Makes running Lua code call a hook now and then. Lua's own count hook would halve its speed, so a
// timer signal sets the hook instead, as Lua's stand-alone interpreter does for Ctrl-C.
#pragma once

#include <lua.hpp>

namespace grundy::lua {

// While it lives, `hook` is set in `state` after each 10 ms of this thread's processor time. The
// hook must unset itself. Uses SIGVTALRM.
class Alarm {
 public:
  Alarm(lua_State* state, lua_Hook hook);
  Alarm(const Alarm&) = delete;
  Alarm& operator=(const Alarm&) = delete;
  ~Alarm();
};

}  // namespace grundy::lua
