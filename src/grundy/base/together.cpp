#include <exception>
#include <thread>
#include <vector>

#include <grundy/base/together.hpp>

namespace grundy {

void run_together(unsigned threads, FunctionRef<void(unsigned, const std::stop_token&)> work) {
  std::stop_source stop;
  std::vector<std::exception_ptr> errors(threads);
  const auto run = [&](unsigned thread) {
    try {
      work(thread, stop.get_token());
    } catch (...) {
      errors[thread] = std::current_exception();
    }
    stop.request_stop();
  };
  {
    std::vector<std::jthread> others;
    for (unsigned thread = 1; thread < threads; ++thread) others.emplace_back(run, thread);
    run(0);
  }
  for (const std::exception_ptr& error : errors) {
    if (error) std::rethrow_exception(error);
  }
}

}  // namespace grundy
