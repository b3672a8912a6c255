// The one copy of each canonical form, and of each number too large for a handle.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>

#include <grundy/algebra/dyadic.hpp>
#include <grundy/algebra/game.hpp>
#include <grundy/algebra/player.hpp>
#include <grundy/base/context.hpp>

namespace grundy {

// Work on values recurses through their options, so the height of a canonical form is bounded.
// A number plus ups plus a nimber counts as a leaf. The parser can read back any form this deep.
inline constexpr int max_value_depth = 900;
inline constexpr std::size_t max_value_options = 30'000;  // for each player

// `ups` copies of up, plus the nimber.
struct UpStar {
  Integer ups;
  Integer nimber;
};

// A canonical form with Left stop 0 that is no UpStar. Left's options follow it in memory, then
// Right's, each sorted by handle.
struct Node {
  Number right_stop;
  std::uint32_t hash;
  std::array<std::uint16_t, 2> counts;
  std::uint16_t depth;
  std::array<bool, 2> wins_at_stop;  // see Stop

  std::span<const Game> options() const {
    return {reinterpret_cast<const Game*>(this + 1), std::size_t{counts[0]} + counts[1]};
  }
  std::span<const Game> options(Player player) const {
    return player == Player::left ? options().first(counts[0]) : options().subspan(counts[0]);
  }
};

// Any number of threads may use a store at once. Algebra is the interface to it.
class GameStore {
 public:
  explicit GameStore(Context& context);
  ~GameStore();

  Number number(const Dyadic& x);
  Dyadic dyadic(Number x) const;

  Shape shape(const UpStar& value);
  UpStar up_star(Shape shape) const;  // of a shape that is no node

  // The shape with these options, Left's then Right's. Fills in the header's hash and depth.
  Shape intern(Node header, std::span<const Game> options);

  const Node& node(Shape shape) const {
    const std::uint32_t address = shape.bits - Shape::node_flag;
    return *reinterpret_cast<const Node*>(chunks_[address / chunk_words] + address % chunk_words);
  }

  // Makes `game` outlast forget_unkept().
  void keep(Game game);

  // Frees the nodes made since the newest one that was kept. Nothing else may be using the store.
  void forget_unkept();

 private:
  static constexpr std::uint32_t chunk_words = 1 << 16;
  static constexpr std::uint32_t max_chunks = Shape::node_flag / chunk_words;
  struct Tables;

  Shape append(const Node& header, std::span<const Game> options);
  void rebuild_index();

  Limits& limits_;
  std::unique_ptr<std::uint64_t*[]> chunks_;  // never moves, so readers need no lock
  std::unique_ptr<Tables> tables_;
};

}  // namespace grundy
