// What is known of positions' values: the value itself, or how it compares with other games.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include <boost/container/small_vector.hpp>
#include <boost/container_hash/hash.hpp>
#include <boost/unordered/unordered_flat_map.hpp>

#include <grundy/algebra/algebra.hpp>

namespace grundy {

// The claim that a position is at least as good for `player` as `bound`.
struct Claim {
  Player player;
  Game bound;
};

// Any number of threads may use it at once, each with its own algebra.
template <class State>
class ValueFacts {
 public:
  std::optional<Game> value(const State& state) {
    Shard& shard = shard_of(state);
    const std::lock_guard lock(shard.mutex);
    const auto found = shard.newest.find(state);
    if (found == shard.newest.end() || !found->second.is_value) return std::nullopt;
    return found->second.game;
  }

  // Whether the claim holds, if that follows from one fact by transitivity.
  std::optional<bool> holds(Algebra& algebra, const State& state, Claim claim) {
    for (const Fact& fact : facts_of(state)) {
      const auto fact_is_above = [&](Player player) {
        return algebra.at_least(player, fact.game, claim.bound);
      };
      if (fact.is_value) return fact_is_above(claim.player);
      if (fact.player != claim.player) {
        if (fact.holds && !fact_is_above(claim.player)) return false;
      } else if (fact_is_above(fact.holds ? claim.player : opponent(claim.player))) {
        return fact.holds;
      }
    }
    return std::nullopt;
  }

  void add_value(const State& state, Game value) { add(state, {value, none, true, {}, true}); }
  void add(const State& state, Claim claim, bool holds) {
    add(state, {claim.bound, none, false, claim.player, holds});
  }

 private:
  static constexpr std::uint32_t none = ~std::uint32_t{0};
  static constexpr int shard_bits = 6;

  struct Fact {
    Game game;
    std::uint32_t older;  // the same position's fact before this one
    bool is_value;
    Player player;
    bool holds;
  };

  // It is held for one look-up, which is far shorter than putting a thread to sleep.
  class SpinLock {
   public:
    void lock() {
      for (int tries = 0; is_held_.exchange(true, std::memory_order_acquire);) {
        while (is_held_.load(std::memory_order_relaxed)) {
          if (++tries > 1000) std::this_thread::yield();
        }
      }
    }
    void unlock() { is_held_.store(false, std::memory_order_release); }

   private:
    std::atomic<bool> is_held_ = false;
  };

  struct alignas(64) Shard {
    SpinLock mutex;
    boost::unordered_flat_map<State, Fact, boost::hash<State>> newest;
    std::vector<Fact> older;
  };

  Shard& shard_of(const State& state) {
    return shards_[boost::hash<State>()(state) * 0xd6e8feb86659fd93 >> (64 - shard_bits)];
  }

  // Newest first. They are copies, so that no lock is held while games are compared.
  boost::container::small_vector<Fact, 8> facts_of(const State& state) {
    boost::container::small_vector<Fact, 8> facts;
    Shard& shard = shard_of(state);
    const std::lock_guard lock(shard.mutex);
    const auto found = shard.newest.find(state);
    if (found == shard.newest.end()) return facts;
    facts.push_back(found->second);
    while (!facts.back().is_value && facts.back().older != none)
      facts.push_back(shard.older[facts.back().older]);
    return facts;
  }

  void add(const State& state, Fact fact) {
    Shard& shard = shard_of(state);
    const std::lock_guard lock(shard.mutex);
    const auto [place, is_first] = shard.newest.try_emplace(state, fact);
    if (is_first || place->second.is_value) return;
    fact.older = shard.older.size();
    shard.older.push_back(place->second);
    place->second = fact;
  }

  std::array<Shard, 1 << shard_bits> shards_;
};

}  // namespace grundy
