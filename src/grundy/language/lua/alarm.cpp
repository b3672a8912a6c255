#include <atomic>
#include <csignal>
#include <ctime>

#include <pthread.h>
#include <unistd.h>

#include <grundy/base/error.hpp>
#include <grundy/language/lua/alarm.hpp>

namespace grundy::lua {
namespace {

// A signal handler can be told nothing but through variables such as these.
thread_local std::atomic<lua_State*> watched = nullptr;
thread_local std::atomic<lua_Hook> wanted_hook = nullptr;
thread_local bool has_timer = false;

void ring(int /*signal*/) {
  // Setting a hook walks the whole call stack, which can take longer than the time between rings.
  lua_State* state = watched.load(std::memory_order_acquire);
  if (state && lua_gethookmask(state) == 0) {
    lua_sethook(state, wanted_hook.load(std::memory_order_relaxed), LUA_MASKCOUNT, 1);
  }
}

struct Timer {
  timer_t id = {};

  ~Timer() {
    if (has_timer) timer_delete(id);
  }
};

// Arming and disarming would cost more than most calls of a rule, so it stays on for the thread.
void start_timer() {
  // A child process inherits no timers.
  static const int fork_status = pthread_atfork(nullptr, nullptr, [] { has_timer = false; });
  thread_local Timer timer;
  struct sigaction action = {};
  action.sa_handler = ring;
  action.sa_flags = SA_RESTART;
  sigevent event = {};
  event.sigev_notify = SIGEV_THREAD_ID;
  event.sigev_signo = SIGVTALRM;
  event._sigev_un._tid = gettid();
  sigset_t signals;
  sigemptyset(&signals);
  sigaddset(&signals, SIGVTALRM);
  const itimerspec every = {{0, 10'000'000}, {0, 10'000'000}};
  if (fork_status != 0 || sigaction(SIGVTALRM, &action, nullptr) != 0 ||
      pthread_sigmask(SIG_UNBLOCK, &signals, nullptr) != 0 ||
      timer_create(CLOCK_THREAD_CPUTIME_ID, &event, &timer.id) != 0 ||
      timer_settime(timer.id, 0, &every, nullptr) != 0) {
    throw SystemError("cannot start the timer that watches over rule files");
  }
  has_timer = true;
}

}  // namespace

Alarm::Alarm(lua_State* state, lua_Hook hook) {
  wanted_hook.store(hook, std::memory_order_relaxed);
  watched.store(nullptr, std::memory_order_relaxed);  // so that the handler finds it allocated
  if (!has_timer) start_timer();
  watched.store(state, std::memory_order_release);
}

Alarm::~Alarm() { watched.store(nullptr, std::memory_order_release); }

}  // namespace grundy::lua
