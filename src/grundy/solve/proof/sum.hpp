// A position of the win/loss search: large pieces, and the values of all the small ones.
#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include <boost/container/small_vector.hpp>
#include <boost/unordered/unordered_flat_map.hpp>

#include <grundy/solve/proof/profile.hpp>
#include <grundy/solve/proof/space.hpp>

namespace grundy::proof {

struct Term {
  PartizanSpace* space;
  Packed state;
  int size;
  PerPlayer<int> lead;
  PerPlayer<Bound> least;
};

// Both lists are kept in a fixed order, so that equal sums are alike. No two items are inverses.
struct Sum {
  boost::container::small_vector<Term, 2> terms;  // the largest first
  boost::container::small_vector<const Profile*, 6> shapes;
  Number offset;
};

// One thread's arithmetic of sums. It learns the value of each small piece when it first meets it.
class Sums {
 public:
  explicit Sums(Algebra& algebra) : algebra_(algebra), profiles_(algebra) {}

  Algebra& algebra() { return algebra_; }
  Profiles& profiles() { return profiles_; }

  void add(Sum& sum, PartizanSpace& space, const Packed& state);
  void add(Sum& sum, Game value) { add(sum, {value.offset, profiles_.of(value.shape)}); }
  void add(Sum& sum, Profile::Option value);

  // Replaces simple values by their sum, so that more positions meet in the table.
  void combine_values(Sum& sum);

  // The sum of the items' lower bounds.
  Bound least(const Sum& sum, Player player) const;

  // Whether the mover wins, if that can be told without search.
  std::optional<bool> evident_result(const Sum& sum, Player mover);

  // Whether leads are best measured in ups.
  static bool is_all_small(const Sum& sum);

  // An estimate for the player who has just moved.
  int lead(const Sum& sum, Player player, bool by_weight);

 private:
  using PieceName = std::pair<std::uint32_t, Packed>;

  struct PieceHash {
    std::size_t operator()(const PieceName& name) const {
      const Packed& words = name.second;
      return name.first + words[0] * 0x9e3779b97f4a7c15 +
             std::rotl(words[1] * 0xbf58476d1ce4e5b9, 21) +
             std::rotl(words[2] * 0x94d049bb133111eb, 42);
    }
  };

  void add_term(Sum& sum, PartizanSpace& space, const Piece& piece);
  Profile::Option value_of(PartizanSpace& space, const Packed& piece);
  Game learn(PartizanSpace& space, const Packed& piece);
  std::optional<bool> result_of_values(const Sum& sum, Player mover);

  Algebra& algebra_;
  Profiles profiles_;
  std::vector<Piece> pieces_;
  boost::unordered_flat_map<PieceName, Profile::Option, PieceHash> learnt_;
};

}  // namespace grundy::proof
