// A Lua interpreter that cannot reach files, processes or native code, and that obeys the limits.
// Lua is linked as C++, so that its errors unwind our frames as exceptions do.
#pragma once

#include <cstddef>
#include <exception>
#include <string>
#include <string_view>

#include <lua.hpp>

#include <grundy/base/error.hpp>
#include <grundy/base/limits.hpp>
#include <grundy/language/lua/block_cache.hpp>

namespace grundy::lua {

class Sandbox {
 public:
  // `file` is what errors call the source.
  Sandbox(std::string file, Limits& limits);
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;
  ~Sandbox();

  static Sandbox& of(lua_State* state) {
    return **static_cast<Sandbox**>(lua_getextraspace(state));
  }

  lua_State* state() const { return state_; }
  Limits& limits() const { return *limits_; }
  const std::string& file() const { return file_; }

  // Runs Lua source text, never compiled chunks.
  void run(std::string_view source, void* client);

  // Calls `function` so that Lua's errors become InputError, with the file and the line, and the
  // exceptions that guarded() caught are thrown again. `client` is for C functions to find.
  void protect(lua_CFunction function, void* client, Limits& limits);

  // The same for the function and arguments that are on the stack. Leaves one result there.
  void call(int arguments, void* client, Limits& limits);

  void* client() const { return client_; }

  // Runs `work` for a function that Lua has called. An InputError becomes a Lua error at the line
  // of the call. Any other exception stops the script, and pcall cannot catch it.
  template <class Work>
  static int guarded(lua_State* state, Work work) {
    try {
      return work();
    } catch (const std::exception&) {
      of(state).hold_exception();
    }
    return lua_error(state);
  }

  // Throws on an error that the script may not catch, after a call with this status has failed.
  void pass_on_if_fatal(int status);

 private:
  static void* allocate(void* self, void* block, std::size_t old_size, std::size_t new_size);
  static void poll(lua_State* state, lua_Debug* /*event*/);
  static int locate_error(lua_State* state);
  void hold_exception();
  LimitError memory_error() const;
  [[noreturn]] void fail(int status);

  std::string file_;
  Limits* limits_;
  std::size_t unchecked_bytes_ = 0;  // allocated since memory was last measured
  BlockCache blocks_;
  std::exception_ptr fatal_;
  void* client_ = nullptr;
  lua_State* state_;
};

}  // namespace grundy::lua
