// A ruleset as the win/loss search and the nim value search see it. A state is a few words and one
// virtual call lists all its options, so each search is compiled once and can add unlike games.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include <grundy/algebra/game.hpp>
#include <grundy/algebra/player.hpp>
#include <grundy/base/function_ref.hpp>
#include <grundy/solve/proof/placed.hpp>

namespace grundy::proof {

// The representative of an independent part of a state.
struct Piece {
  Packed state;
  int size;
  bool is_small;  // whether its whole value is worth learning
};

// Estimates count this for a spare move or, in an all-small game, for an up.
inline constexpr int move_worth = 256;

// Stands for a bound that is not known.
inline constexpr int no_bound = -30'000;

// What a glance at a state tells the player who has just moved there.
struct Appraisal {
  int lead;
  int held;  // an n such that she wins the state less n, moving second
};

// Thrown where a position is beyond a search, so that another method must answer.
struct Unsuited {};

class Space {
 public:
  struct Traits {
    int words = 1;             // of a Packed that are used
    bool is_shared = true;     // threads may call it at once
    bool all_small = false;    // both players can always move, or neither
    bool looks_ahead = false;  // leads() says little until an option has been split
  };

  explicit Space(Traits given) : traits(given) {}
  virtual ~Space() = default;

  // Appends pieces whose sum equals the state.
  virtual void split(const Packed& state, std::vector<Piece>& pieces) = 0;

  const Traits traits;
};

class PartizanSpace : public Space {
 public:
  using Space::Space;

  // Appends the options; it may leave out dominated ones.
  virtual void options(const Packed& state, Player player, std::vector<Packed>& options) = 0;

  // Estimates the player's lead after her move to each of the options.
  virtual void leads(std::span<const Packed> options, Player player, std::span<int> leads) = 0;

  // For Left, then for Right.
  virtual std::array<Appraisal, 2> appraise(const Packed& state) = 0;

  // An n such that the player wins the state less n, moving first.
  virtual int threat(const Packed& /*state*/, Player /*player*/) { return no_bound; }

  // The representative of a representative's negative, if there is one in this space.
  virtual std::optional<Packed> opposite(const Packed& state) = 0;

  // The value of a small piece, if the space has it already.
  virtual std::optional<Game> value(const Packed& /*state*/) { return std::nullopt; }

  std::uint32_t id = 0;  // its name in the search's keys, given when the search first meets it
};

class ImpartialSpace : public Space {
 public:
  using Space::Space;

  // Appends the pieces of each option, and to `ends` the number of pieces so far after each. It may
  // ask is_enough(), which may use this space, after every few options, and stop if so.
  virtual void split_options(const Packed& state, std::vector<Piece>& pieces,
                             std::vector<std::uint32_t>& ends, FunctionRef<bool()> is_enough) = 0;
};

}  // namespace grundy::proof
