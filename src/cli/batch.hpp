// Lines of expressions, answered in their order.
#pragma once

#include <memory>
#include <string_view>

#include <cli/session.hpp>

namespace grundy::cli {

class Batch {
 public:
  virtual ~Batch() = default;

  // `place` starts the line's error, if it has one. Returns false once the user has said stop.
  virtual bool submit(std::string_view line, std::string_view place) = 0;

  // Waits for the last answer, and returns the highest status.
  virtual Status finish() = 0;
};

// With more than one job, the lines are answered by that many threads, each with an interpreter of
// its own, and only they write to the session's output until finish() returns.
std::unique_ptr<Batch> make_batch(Session& session, unsigned jobs);

}  // namespace grundy::cli
