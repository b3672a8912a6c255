#include <algorithm>
#include <condition_variable>
#include <deque>
#include <exception>
#include <mutex>
#include <optional>
#include <thread>
#include <variant>
#include <vector>

#include <nlohmann/json.hpp>

#include <cli/batch.hpp>
#include <cli/terminal.hpp>

namespace grundy::cli {
namespace {

// Nothing for an assignment.
using Reply = std::variant<std::monostate, std::string, Failure>;

Reply reply_to(Interpreter& interpreter, std::string_view line, std::string_view place,
               std::size_t enough) {
  Context& context = interpreter.context();
  context.limits().start();
  try {
    const Value value = interpreter.evaluate(line);
    return is_assignment(line) ? Reply() : show(context, value, enough);
  } catch (const std::exception&) {
    Failure failure = current_failure(place);
    if (failure.status == Status::limit) context.drop_caches();
    return failure;
  }
}

Status print(Session& session, Reply reply) {
  clear_progress();
  if (const auto* failure = std::get_if<Failure>(&reply))
    return report(*failure, session.out(), session.json());
  if (auto* text = std::get_if<std::string>(&reply)) {
    session.out() << (session.json() ? json_text({{"result", *text}})
                                     : session.shown(std::move(*text)))
                  << '\n';
  }
  return Status::answered;
}

class SerialBatch final : public Batch {
 public:
  explicit SerialBatch(Session& session) : session_(session), enough_(session.enough()) {}

  bool submit(std::string_view line, std::string_view place) override {
    constexpr double noticeable_seconds = 0.1;
    const Status status = print(session_, reply_to(session_.interpreter(), line, place, enough_));
    if (session_.context().limits().seconds() > noticeable_seconds) session_.out().flush();
    worst_ = std::max(worst_, status);
    return status != Status::interrupted;
  }

  Status finish() override { return worst_; }

 private:
  Session& session_;
  std::size_t enough_;
  Status worst_ = Status::answered;
};

class ParallelBatch final : public Batch {
 public:
  ParallelBatch(Session& session, unsigned jobs) : session_(session), enough_(session.enough()) {
    for (unsigned i = 0; i < jobs; ++i) {
      workers_.emplace_back([this, interpreter = session.fresh_interpreter()](
                                const std::stop_token& stop) { work(*interpreter, stop); });
    }
  }

  bool submit(std::string_view line, std::string_view place) override {
    constexpr std::size_t most_waiting = 1 << 14;
    std::unique_lock lock(mutex_);
    if (jobs_.size() >= most_waiting) {
      printed_.wait(lock, [&] { return jobs_.size() <= most_waiting / 2 || has_stopped(); });
    }
    jobs_.push_back({std::string(line), std::string(place), assignments_.size()});
    if (is_assignment(line)) assignments_.emplace_back(line);
    submitted_.notify_one();
    return !has_stopped();
  }

  Status finish() override {
    std::unique_lock lock(mutex_);
    printed_.wait(lock, [&] { return jobs_.empty() || has_stopped(); });
    lock.unlock();
    workers_.clear();
    if (output_error_) std::rethrow_exception(output_error_);
    return worst_;
  }

 private:
  struct Job {
    std::string line;
    std::string place;
    std::size_t assignments_before;
    std::optional<Reply> reply = {};
  };

  bool has_stopped() const { return output_error_ || worst_ == Status::interrupted; }

  // Each worker makes every assignment for itself; only the one that has the line reports on it.
  // Items of a deque stay where they are, so they can be read without the lock.
  void work(Interpreter& interpreter, const std::stop_token& stop) {
    std::size_t assigned = 0;
    std::unique_lock lock(mutex_);
    while (submitted_.wait(lock, stop, [&] { return taken_ < jobs_.size() && !has_stopped(); }) &&
           !stop.stop_requested()) {
      Job& job = jobs_[taken_++];
      std::vector<const std::string*> missed;
      while (assigned < job.assignments_before) missed.push_back(&assignments_[assigned++]);
      lock.unlock();
      for (const std::string* line : missed) reply_to(interpreter, *line, {}, 0);
      Reply reply = reply_to(interpreter, job.line, job.place, enough_);
      if (is_assignment(job.line)) ++assigned;
      const bool was_slow = interpreter.context().limits().seconds() > 0.01;
      lock.lock();
      job.reply = std::move(reply);
      print_ready(was_slow);
    }
  }

  void print_ready(bool flush) {
    try {
      for (; !jobs_.empty() && jobs_.front().reply && !has_stopped(); jobs_.pop_front(), --taken_) {
        worst_ = std::max(worst_, print(session_, std::move(*jobs_.front().reply)));
      }
      if (flush || jobs_.empty()) session_.out().flush();
    } catch (...) {
      output_error_ = std::current_exception();
    }
    printed_.notify_one();
  }

  Session& session_;
  std::size_t enough_;
  std::mutex mutex_;
  std::condition_variable_any submitted_;
  std::condition_variable printed_;
  std::deque<Job> jobs_;  // from the first that is not printed
  std::size_t taken_ = 0;
  std::deque<std::string> assignments_;
  Status worst_ = Status::answered;
  std::exception_ptr output_error_;
  std::vector<std::jthread> workers_;
};

}  // namespace

std::unique_ptr<Batch> make_batch(Session& session, unsigned jobs) {
  if (jobs == 1) return std::make_unique<SerialBatch>(session);
  return std::make_unique<ParallelBatch>(session, jobs);
}

}  // namespace grundy::cli
