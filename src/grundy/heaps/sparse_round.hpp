// Guesses and verifies a run of heaps, on any number of threads.
//
// The guesses depend on each other, so one thread makes them, a chunk at a time. Any thread may
// gather the distant options of the next few chunks, or verify a batch that has been guessed. The
// guessing thread does whatever no other has claimed, so the work balances itself.
#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>
#include <thread>
#include <vector>

#include <grundy/base/together.hpp>
#include <grundy/heaps/guesser.hpp>
#include <grundy/heaps/verifier.hpp>

namespace grundy::heaps {

template <class Value>
class SparseRound {
 public:
  SparseRound(const Guesser<Value>& guesser, const Verifier<Value>& verifier, Value* values,
              std::size_t begin, std::size_t end)
      : guesser_(guesser),
        verifier_(verifier),
        values_(values),
        begin_(begin),
        end_(end),
        guessed_(begin),
        next_chunk_(begin),
        next_batch_(begin),
        valid_end_(end) {
    for (Slot& slot : slots_)
      slot.sets.resize(chunk_heaps / block_heaps * guesser.words_per_block());
  }

  // Returns the end of the values that are verified. If that is before the end that was asked for,
  // the heap there is rare or has a value out of range.
  std::size_t run(unsigned threads) {
    run_together(threads, [&](unsigned thread, const std::stop_token& stop) {
      Scratch scratch = verifier_.scratch();
      if (thread != 0) return help(stop, scratch);
      guess(stop, scratch, (2 * threads - 2) * batch_heaps);
      while (try_verify(scratch)) {
      }
    });
    return valid_end_;
  }

 private:
  using Scratch = std::vector<std::uint64_t>;

  static constexpr std::size_t chunk_heaps = 256;
  // Handing fewer moves to another core costs more than it saves.
  static constexpr std::size_t fewest_shared_moves = 64;

  struct alignas(64) Slot {
    std::vector<std::uint64_t> sets;
    std::atomic<std::size_t> chunk = 0;  // the first heap of the chunk whose sets are ready
  };

  Slot& slot_of(std::size_t chunk) {
    return slots_[(chunk - begin_) / chunk_heaps % slots_.size()];
  }

  // `backlog` is how many guesses may be left for the helpers to verify.
  void guess(const std::stop_token& stop, Scratch& scratch, std::size_t backlog) {
    for (std::size_t chunk = begin_; chunk < valid_end_ && !stop.stop_requested();
         chunk += chunk_heaps) {
      Slot& slot = slot_of(chunk);
      while (slot.chunk.load(std::memory_order_acquire) != chunk) {
        if (!try_gather()) std::this_thread::yield();
      }
      const std::size_t chunk_end = std::min(end_, chunk + chunk_heaps);
      std::uint64_t* sets = slot.sets.data();
      for (std::size_t heap = chunk; heap < chunk_end; sets += guesser_.words_per_block()) {
        const std::size_t block_end = std::min(chunk_end, heap + block_heaps);
        heap = guesser_.finish_block(values_, heap, block_end, sets);
        if (heap < block_end) {
          cut_at(heap);
          guessed_ = heap;
          return;
        }
      }
      guessed_.store(chunk_end, std::memory_order_release);
      if (chunk_end >= next_batch_ + backlog + batch_heaps) try_verify(scratch);
    }
  }

  void help(const std::stop_token& stop, Scratch& scratch) {
    const bool gathers = guesser_.distant_moves() >= fewest_shared_moves;
    while (!stop.stop_requested()) {
      if (!(gathers && try_gather()) && !try_verify(scratch)) std::this_thread::yield();
    }
  }

  // A chunk can be claimed once the last one in its slot is guessed; its distant moves then reach
  // only heaps that are.
  bool try_gather() {
    std::size_t chunk = next_chunk_;
    if (chunk >= end_ || chunk + chunk_heaps > guessed_ + distant_move) return false;
    if (!next_chunk_.compare_exchange_strong(chunk, chunk + chunk_heaps)) return true;
    Slot& slot = slot_of(chunk);
    std::uint64_t* sets = slot.sets.data();
    for (std::size_t heap = chunk; heap < std::min(end_, chunk + chunk_heaps);
         heap += block_heaps) {
      guesser_.start_block(values_, heap, sets);
      sets += guesser_.words_per_block();
    }
    slot.chunk.store(chunk, std::memory_order_release);
    return true;
  }

  bool try_verify(Scratch& scratch) {
    std::size_t batch = next_batch_;
    const std::size_t end = std::min(valid_end_.load(), batch + batch_heaps);
    if (batch >= end || end > guessed_) return false;
    if (!next_batch_.compare_exchange_strong(batch, batch + batch_heaps)) return true;
    const std::size_t wrong = verifier_.first_wrong(values_, batch, end, scratch);
    if (wrong < end) cut_at(wrong);
    return true;
  }

  void cut_at(std::size_t heap) {
    std::size_t end = valid_end_;
    while (heap < end && !valid_end_.compare_exchange_weak(end, heap)) {
    }
  }

  const Guesser<Value>& guesser_;
  const Verifier<Value>& verifier_;
  Value* values_;
  std::size_t begin_, end_;
  std::array<Slot, distant_move / chunk_heaps> slots_;
  alignas(64) std::atomic<std::size_t> guessed_;
  alignas(64) std::atomic<std::size_t> next_chunk_;
  alignas(64) std::atomic<std::size_t> next_batch_;
  std::atomic<std::size_t> valid_end_;  // no guess before it is known to be wrong
};

}  // namespace grundy::heaps
