#include <algorithm>
#include <utility>

#include <grundy/base/error.hpp>
#include <grundy/base/limits.hpp>
#include <grundy/base/memory.hpp>

namespace grundy {
namespace {

constexpr double poll_seconds = 0.01;
constexpr double report_seconds = 0.25;
constexpr double quiet_seconds = 1;  // work shorter than this shows no progress
constexpr std::size_t mebibyte = std::size_t{1} << 20;

}  // namespace

Limits::Limits(Settings settings) { configure(std::move(settings)); }

void Limits::configure(Settings settings) {
  settings_ = std::move(settings);
  memory_ = settings_.memory.value_or(0);
  start();
}

void Limits::start() {
  started_ = std::chrono::steady_clock::now();
  asker_ = std::this_thread::get_id();
  interrupted_ = false;
  next_memory_check_ = poll_seconds;
  next_poll_ = 0;
  next_report_ = quiet_seconds;
}

double Limits::seconds() const {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - started_).count();
}

void Limits::check() {
  const double now = seconds();
  if (settings_.interrupted && std::this_thread::get_id() == asker_ && now >= next_poll_) {
    next_poll_ = now + poll_seconds;
    if (settings_.interrupted()) interrupted_ = true;
  }
  if (interrupted_) throw Interrupted();
  if (settings_.timeout && now > *settings_.timeout) {
    throw LimitError("the time limit of {} s was reached; --timeout raises it", *settings_.timeout);
  }
  if (allowed_until_ && now > *allowed_until_) throw LimitError("the time allowed has run out");
  if (now >= next_memory_check_) {
    if (memory_left() == 0) fail_memory();
    next_memory_check_ = now + poll_seconds;
  }
}

void Limits::reserve(std::size_t bytes) {
  // Measuring costs more than a small allocation, and check() catches their sum.
  if (bytes >= mebibyte && bytes > memory_left()) fail_memory();
}

void Limits::report(std::string_view unit, std::uint64_t done, std::uint64_t total) {
  check();
  if (!settings_.progress || std::this_thread::get_id() != asker_) return;
  const double now = seconds();
  if (now < next_report_) return;
  next_report_ = now + report_seconds;
  settings_.progress({unit, done, total, now});
}

std::size_t Limits::memory() const {
  // A hash table that doubles holds three times its size for a moment.
  if (memory_ == 0) memory_ = resident_memory() + available_memory() / 3;
  return memory_;
}

std::size_t Limits::memory_left() const { return memory() - std::min(memory(), resident_memory()); }

void Limits::fail_memory() const {
  throw LimitError(
      "the memory limit of {} MiB was reached; raise it with --memory or ask about a "
      "smaller position",
      memory() / mebibyte);
}

void Ticker::check() {
  next_check_ = steps_ + interval;
  if (unit_.empty()) {
    limits_->check();
  } else {
    limits_->report(unit_, steps_);
  }
}

}  // namespace grundy
