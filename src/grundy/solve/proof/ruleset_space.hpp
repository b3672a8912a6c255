// The spaces of a partizan ruleset whose states are plain words: its own, and that of its impartial
// form. The ruleset needs size(state), is_small(state), and lead(state, player), an estimate for
// the player who has just moved.
#pragma once

#include <bit>
#include <cstring>
#include <type_traits>
#include <utility>

#include <grundy/base/cpu.hpp>
#include <grundy/solve/proof/space.hpp>
#include <grundy/solve/ruleset.hpp>

namespace grundy::proof {

// Hook: an n such that the player wins the state less n, moving first.
template <class R>
concept HasThreat = requires(const R rules, const StateOf<R> state) {
  { rules.threat(state, Player::left) } -> std::same_as<int>;
};

// Hook: visits representatives whose sum equals the state, in place of split() and
// representative().
template <class R>
concept HasPieces =
    requires(const R rules, const StateOf<R> state) { rules.pieces(state, detail::AnyVisitor{}); };

// `packed` must hold zeros.
template <class State>
void pack_into(Packed& packed, const State& state) {
  static_assert(std::has_unique_object_representations_v<State> && sizeof(State) <= sizeof(Packed));
  const auto words = std::bit_cast<std::array<std::uint64_t, sizeof(State) / 8>>(state);
  for (std::size_t i = 0; i < words.size(); ++i) packed[i] = words[i];
}

template <class State>
Packed pack(const State& state) {
  Packed packed = {};
  pack_into(packed, state);
  return packed;
}

template <class State>
State unpack(const Packed& packed) {
  State state;
  std::memcpy(static_cast<void*>(&state), packed.data(), sizeof(State));
  return state;
}

// Compiles work() and all that it calls twice, the second time with instructions that count bits.
template <class Work>
#if GRUNDY_X86
[[gnu::target(GRUNDY_TARGET_AVX2), gnu::flatten]]
#endif
auto run_with_avx2(const Work& work) {
  return work();
}

template <class Work>
auto run_with(Isa isa, const Work& work) {
  return isa >= Isa::avx2 ? run_with_avx2(work) : work();
}

template <class R, class Visit>
void for_each_piece(const R& rules, const StateOf<R>& state, Visit&& visit) {
  if constexpr (HasPieces<R>) {
    rules.pieces(state, visit);
  } else {
    for_each_component(rules, state, visit);
  }
}

// Fills the entry in place: copying one that was just built field by field would stall the
// processor.
template <class R>
void append_piece(const R& rules, const StateOf<R>& state, std::vector<Piece>& pieces) {
  Piece& piece = pieces.emplace_back();
  pack_into(piece.state, state);
  piece.size = rules.size(state);
  piece.is_small = rules.is_small(state);
}

template <class R>
Space::Traits traits_of() {
  Space::Traits traits = {.words = sizeof(StateOf<R>) / sizeof(std::uint64_t)};
  if constexpr (requires { R::all_small; }) traits.all_small = R::all_small;
  if constexpr (requires { R::looks_ahead; }) traits.looks_ahead = R::looks_ahead;
  return traits;
}

template <PartizanRuleset R>
class RulesetSpace final : public PartizanSpace {
 public:
  using State = StateOf<R>;

  explicit RulesetSpace(R rules, Isa isa = best_isa())
      : PartizanSpace(traits_of<R>()), rules_(std::move(rules)), isa_(isa) {}

  void split(const Packed& state, std::vector<Piece>& pieces) override {
    run_with(isa_, [&] {
      for_each_piece(rules_, unpack<State>(state),
                     [&](const State& piece) { append_piece(rules_, piece, pieces); });
    });
  }

  void options(const Packed& packed, Player player, std::vector<Packed>& options) override {
    const auto state = unpack<State>(packed);
    rules_.moves(state, player, [&](const MoveOf<R>& move) {
      pack_into(options.emplace_back(), rules_.play(state, move));
    });
  }

  void leads(std::span<const Packed> options, Player player, std::span<int> leads) override {
    run_with(isa_, [&] {
      for (std::size_t i = 0; i < options.size(); ++i) {
        leads[i] = rules_.lead(unpack<State>(options[i]), player);
      }
    });
  }

  std::array<Appraisal, 2> appraise(const Packed& packed) override {
    return run_with(isa_, [&] {
      const auto state = unpack<State>(packed);
      std::array<Appraisal, 2> both;
      for (const Player player : both_players) {
        Appraisal& appraisal =
            both[static_cast<int>(player)] = {rules_.lead(state, player), no_bound};
        if constexpr (HasGuarantee<R>) appraisal.held = rules_.guarantee(state, player);
      }
      return both;
    });
  }

  int threat(const Packed& state, Player player) override {
    if constexpr (HasThreat<R>) {
      return run_with(isa_, [&] { return rules_.threat(unpack<State>(state), player); });
    } else {
      return no_bound;
    }
  }

  std::optional<Packed> opposite(const Packed& state) override {
    const std::optional<State> other = opposite_of(rules_, unpack<State>(state));
    return other ? std::optional(pack(*other)) : std::nullopt;
  }

 private:
  R rules_;
  Isa isa_;
};

template <PartizanRuleset R>
class ImpartialRulesetSpace final : public ImpartialSpace {
 public:
  using State = StateOf<R>;

  explicit ImpartialRulesetSpace(R rules, Isa isa = best_isa())
      : ImpartialSpace(traits_of<R>()), rules_(std::move(rules)), isa_(isa) {}

  void split(const Packed& state, std::vector<Piece>& pieces) override {
    append_pieces(unpack<State>(state), pieces);
  }

  void split_options(const Packed& packed, std::vector<Piece>& pieces,
                     std::vector<std::uint32_t>& ends, FunctionRef<bool()> is_enough) override {
    const auto state = unpack<State>(packed);
    run_with(isa_, [&] {
      bool has_stopped = false;
      for (const Player player : both_players) {
        rules_.moves(state, player, [&](const MoveOf<R>& move) {
          if (has_stopped) return;
          append_pieces(rules_.play(state, move), pieces);
          ends.push_back(pieces.size());
          has_stopped = ends.size() % 2 == 0 && is_enough();
        });
      }
    });
  }

 private:
  // A game and its negative have the same impartial form.
  void append_pieces(const State& state, std::vector<Piece>& pieces) const {
    for_each_piece(rules_, state, [&](State piece) {
      if (const auto other = opposite_of(rules_, piece)) piece = std::min(piece, *other);
      append_piece(rules_, piece, pieces);
    });
  }

  R rules_;
  Isa isa_;
};

}  // namespace grundy::proof
