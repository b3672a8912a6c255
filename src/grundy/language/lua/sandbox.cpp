#include <cstring>
#include <new>
#include <utility>

#include <grundy/base/error.hpp>
#include <grundy/language/lua/alarm.hpp>
#include <grundy/language/lua/sandbox.hpp>

namespace grundy::lua {
namespace {

constexpr int error_handler = 1;      // its place on the stack, between calls
constexpr int collector_pause = 400;  // percent of live memory at which garbage is collected
constexpr std::size_t bytes_between_checks = std::size_t{4} << 20;
// Lua cuts a long name of a source, so it is given this one, which messages then swap for the file.
constexpr const char* chunk_name = "=rules";
constexpr const char* chunk_prefix = "rules:";

}  // namespace

Sandbox::Sandbox(std::string file, Limits& limits)
    : file_(std::move(file)), limits_(&limits), state_(lua_newstate(allocate, this)) {
  if (!state_) throw std::bad_alloc();
  *static_cast<Sandbox**>(lua_getextraspace(state_)) = this;
  lua_gc(state_, LUA_GCINC, collector_pause, 0, 0);
  lua_pushcfunction(state_, locate_error);
}

Sandbox::~Sandbox() {
  unchecked_bytes_ = 0;  // the limits may be gone
  lua_close(state_);
}

void* Sandbox::allocate(void* self, void* block, std::size_t old_size, std::size_t new_size) {
  Sandbox& box = *static_cast<Sandbox*>(self);
  if (new_size == 0) {
    if (block) box.blocks_.release(block, old_size);
    return nullptr;
  }
  if (void* kept = block ? nullptr : box.blocks_.reuse(new_size)) return kept;
  if (!block || new_size > old_size) box.unchecked_bytes_ += new_size;
  if (box.unchecked_bytes_ > bytes_between_checks) {
    box.unchecked_bytes_ = 0;
    if (new_size >= box.limits_->memory_left()) return nullptr;
  }
  return BlockCache::resize(block, new_size);
}

void Sandbox::poll(lua_State* state, lua_Debug* /*event*/) {
  lua_sethook(state, nullptr, 0, 0);
  guarded(state, [&] {
    of(state).limits_->check();
    return 0;
  });
}

void Sandbox::hold_exception() {
  try {
    throw;
  } catch (const InputError& error) {
    lua_pushstring(state_, error.what());
  } catch (const std::exception&) {
    fatal_ = std::current_exception();
    lua_pushnil(state_);
  }
}

// Gives the message the innermost line of the script, unless it has a line already.
int Sandbox::locate_error(lua_State* state) {
  const char* message =
      lua_isstring(state, 1) ? lua_tostring(state, 1) : "the rule raised an error";
  lua_Debug frame;
  for (int level = 1;
       !std::string_view(message).starts_with(chunk_prefix) && lua_getstack(state, level, &frame);
       ++level) {
    lua_getinfo(state, "l", &frame);
    if (frame.currentline > 0)
      message = lua_pushfstring(state, "%s%d: %s", chunk_prefix, frame.currentline, message);
  }
  lua_pushstring(state, message);
  return 1;
}

LimitError Sandbox::memory_error() const {
  return LimitError("{} reached the memory limit of {} MiB; --memory raises it", file_,
                    limits_->memory() >> 20);
}

void Sandbox::pass_on_if_fatal(int status) {
  if (status == LUA_ERRMEM && !fatal_) fatal_ = std::make_exception_ptr(memory_error());
  if (fatal_) lua_error(state_);
}

void Sandbox::fail(int status) {
  const std::string message =
      lua_type(state_, -1) == LUA_TSTRING ? lua_tostring(state_, -1) : "the rule failed";
  lua_settop(state_, error_handler);
  if (fatal_ || status == LUA_ERRMEM) lua_gc(state_, LUA_GCCOLLECT);
  if (fatal_) std::rethrow_exception(std::exchange(fatal_, nullptr));
  if (status == LUA_ERRMEM) throw memory_error();
  const bool has_line = message.starts_with(chunk_prefix);
  throw InputError("{}:{}", file_,
                   has_line ? message.substr(std::strlen(chunk_prefix)) : " " + message);
}

void Sandbox::call(int arguments, void* client, Limits& limits) {
  limits_ = &limits;
  client_ = client;
  const Alarm alarm(state_, poll);
  const int status = lua_pcall(state_, arguments, 1, error_handler);
  if (status != LUA_OK) fail(status);
}

void Sandbox::protect(lua_CFunction function, void* client, Limits& limits) {
  lua_pushcfunction(state_, function);
  call(0, client, limits);
  lua_pop(state_, 1);
}

void Sandbox::run(std::string_view source, void* client) {
  if (source.starts_with("#")) source.remove_prefix(std::min(source.find('\n'), source.size()));
  const int status = luaL_loadbufferx(state_, source.data(), source.size(), chunk_name, "t");
  if (status != LUA_OK) fail(status);
  call(0, client, *limits_);
  lua_pop(state_, 1);
}

}  // namespace grundy::lua
