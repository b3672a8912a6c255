#include <grundy/solve/part.hpp>
#include <grundy/solve/proof/erased_space.hpp>
#include <grundy/solve/value_part.hpp>
#include <grundy/solve/value_sum.hpp>

namespace grundy::proof {
namespace {

int count_moves(Context& context, const Position& position, Player player) {
  constexpr int most_moves = 10'000;
  int count = 0;
  position.moves(context, player, [&](const MoveRef& /*move*/) {
    if (++count > most_moves) throw Unsuited{};
  });
  return count;
}

}  // namespace

Packed PositionNumbers::pack(const Position& position) {
  const auto [entry, is_new] = numbers_.try_emplace(position, positions_.size());
  if (is_new) positions_.push_back(position);
  return {entry->second};
}

ErasedSpace::ErasedSpace(Context& context)
    : PartizanSpace({.is_shared = false, .looks_ahead = true}), context_(context) {}

ErasedSpace::Facts ErasedSpace::facts(const Packed& state) {
  if (const auto found = facts_.find(state[0]); found != facts_.end()) return found->second;
  context_.limits().check();
  const Position& part = positions_[state];
  Facts found;
  if (part.kind() == Kind::impartial) {
    found.value = grundy::value(context_, part);
  } else {
    found.moves = {count_moves(context_, part, Player::left),
                   count_moves(context_, part, Player::right)};
    try {
      if (found.moves[0] + found.moves[1] <= few_moves_) {
        found.value = grundy::value(context_, part, Effort::cheap);
      }
    } catch (const TooLarge&) {
      --few_moves_;
    }
  }
  return facts_[state[0]] = found;
}

void ErasedSpace::split(const Packed& state, std::vector<Piece>& pieces) {
  const Position parts = positions_[state].reduced();
  for (const auto& part : parts.parts()) {
    const Packed piece = pack(Position(part));
    const Facts known = facts(piece);
    pieces.push_back({piece, known.moves[0] + known.moves[1], known.value.has_value()});
  }
}

void ErasedSpace::options(const Packed& state, Player player, std::vector<Packed>& options) {
  positions_[state].moves(context_, player,
                          [&](const MoveRef& move) { options.push_back(pack(move.to())); });
}

void ErasedSpace::leads(std::span<const Packed> options, Player player, std::span<int> leads) {
  for (std::size_t i = 0; i < options.size(); ++i) {
    leads[i] = appraise(options[i])[static_cast<int>(player)].lead;
  }
}

std::array<Appraisal, 2> ErasedSpace::appraise(const Packed& state) {
  const Facts known = facts(state);
  const int lead = (known.moves[0] - known.moves[1]) * move_worth / 2;
  return {{{lead, no_bound}, {-lead, no_bound}}};
}

std::optional<Packed> ErasedSpace::opposite(const Packed& state) {
  return pack(negative(positions_[state]));
}

ErasedImpartialSpace::ErasedImpartialSpace(Context& context)
    : ImpartialSpace({.is_shared = false}), context_(context) {}

void ErasedImpartialSpace::append_pieces(const Position& position, std::vector<Piece>& pieces) {
  context_.limits().check();
  const Position parts = position.reduced();
  for (const auto& part : parts.parts()) {
    const Position piece(part);
    const int moves =
        count_moves(context_, piece, Player::left) + count_moves(context_, piece, Player::right);
    if (moves > 0) pieces.push_back({pack(piece), moves, false});
  }
}

void ErasedImpartialSpace::split(const Packed& state, std::vector<Piece>& pieces) {
  append_pieces(positions_[state], pieces);
}

void ErasedImpartialSpace::split_options(const Packed& state, std::vector<Piece>& pieces,
                                         std::vector<std::uint32_t>& ends,
                                         FunctionRef<bool()> /*is_enough*/) {
  for (const Player player : both_players) {
    positions_[state].moves(context_, player, [&](const MoveRef& move) {
      append_pieces(move.to(), pieces);
      ends.push_back(pieces.size());
    });
  }
}

}  // namespace grundy::proof
