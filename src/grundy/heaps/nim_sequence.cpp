#include <algorithm>
#include <utility>

#include <grundy/heaps/engine.hpp>
#include <grundy/heaps/nim_sequence.hpp>

namespace grundy {

NimSequence::NimSequence(HeapRules rules, SequenceOptions options)
    : rules_(std::move(rules)), options_(options) {}

NimSequence::~NimSequence() = default;

void NimSequence::extend(std::size_t count, Limits& limits, std::size_t goal) {
  // Memory is taken as it is needed, so that a long run gets as far as it can.
  constexpr std::size_t most_ahead = std::size_t{1} << 22;
  while (size() < count) {
    const std::size_t end = std::min(count, size() + most_ahead);
    values_.reserve(end, limits);
    if (!engine_) {
      engine_ = values_.visit(
          [&]<class Value>(std::span<const Value> values) -> std::unique_ptr<heaps::Engine> {
            return std::make_unique<heaps::EngineOf<Value>>(rules_, options_, values);
          });
    }
    if (!engine_->advance(values_, end, limits)) {
      engine_.reset();
      values_.widen(limits);
    }
    if (on_step_) on_step_();
    limits.report("heaps", size(), goal);
  }
}

void NimSequence::restore(ValueArray values) {
  engine_.reset();
  values_ = std::move(values);
}

}  // namespace grundy
