// Runs one piece of work on several threads.
#pragma once

#include <stop_token>

#include <grundy/base/function_ref.hpp>

namespace grundy {

// Runs work(thread, stop) for each thread below `threads`, number 0 on the calling thread, and
// waits for all. The first to return or throw sets `stop` for the others. An exception is passed
// on.
void run_together(unsigned threads, FunctionRef<void(unsigned, const std::stop_token&)> work);

}  // namespace grundy
