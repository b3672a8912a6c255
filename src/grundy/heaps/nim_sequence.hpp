// The nim values of the heaps of a take-and-break game, computed as far as they are asked for.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>

#include <grundy/base/cpu.hpp>
#include <grundy/base/limits.hpp>
#include <grundy/heaps/heap_rules.hpp>
#include <grundy/heaps/value_array.hpp>

namespace grundy {

namespace heaps {
class Engine;
}

enum class SequenceMethod { automatic, direct, sparse };

// The values do not depend on these; tests use them to force each path.
struct SequenceOptions {
  Isa isa = best_isa();
  SequenceMethod method = SequenceMethod::automatic;
};

class NimSequence {
 public:
  explicit NimSequence(HeapRules rules, SequenceOptions options = {});
  NimSequence(const NimSequence&) = delete;
  NimSequence& operator=(const NimSequence&) = delete;
  ~NimSequence();

  const HeapRules& rules() const { return rules_; }
  // Every one of them is verified, also after extend() has thrown.
  const ValueArray& values() const { return values_; }
  std::size_t size() const { return values_.size(); }

  // Computes the heaps below `count`. `goal` is the total that progress shows, or 0.
  void extend(std::size_t count, Limits& limits, std::size_t goal = 0);

  // Continues from values that were computed before.
  void restore(ValueArray values);

  // Has extend() call `listener` many times a second, as a checkpoint needs.
  void on_step(std::function<void()> listener) { on_step_ = std::move(listener); }

 private:
  HeapRules rules_;
  SequenceOptions options_;
  ValueArray values_;
  std::unique_ptr<heaps::Engine> engine_;
  std::function<void()> on_step_;
};

}  // namespace grundy
