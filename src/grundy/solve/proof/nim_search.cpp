#include <algorithm>
#include <bit>
#include <cmath>
#include <deque>
#include <memory>
#include <span>
#include <utility>
#include <vector>

#include <boost/unordered/unordered_flat_map.hpp>

#include <grundy/solve/proof/nim_search.hpp>
#include <grundy/solve/transposition_table.hpp>

namespace grundy::proof {
namespace {

// The nim values that a position is known not to have. The top bit stands for all the large ones.
class Excluded {
 public:
  static constexpr unsigned max_value = 30;

  static Excluded all_but(unsigned value) { return Excluded(~(1U << value)); }

  Excluded() = default;

  bool has(unsigned value) const { return value <= max_value && (bits_ >> value & 1) != 0; }
  void add(unsigned value) { bits_ |= value <= max_value ? 1U << value : 0; }
  void add(Excluded other) { bits_ |= other.bits_; }
  void add_above(std::size_t value) { bits_ |= value <= max_value ? ~1U << value : 0; }

  int count_below(unsigned value) const { return std::popcount(bits_ & ~(~0U << value)); }
  unsigned least_left() const { return std::countr_one(bits_); }
  bool leaves_one() const { return (bits_ | (bits_ + 1)) == ~0U && bits_ >> 31 != 0; }
  bool settles(unsigned value) const { return has(value) || leaves_one(); }

 private:
  explicit Excluded(std::uint32_t bits) : bits_(bits) {}

  std::uint32_t bits_ = 0;
};

// Asks for the nim value itself.
constexpr unsigned any_value = Excluded::max_value + 1;

// One thread's search of a space whose states are Keys.
template <class Key>
class NimSearcher {
 public:
  using Table = TranspositionTable<Key, Excluded>;
  using Address = typename Table::Address;

  NimSearcher(ImpartialSpace& space, Table& table) : space_(space), table_(table) {}

  // The sum's nim value, or else whether it is `target`.
  unsigned answer(Scout& scout, std::span<const Piece> pieces, unsigned target) {
    scout_ = &scout;
    unsigned total = 0;
    for (std::size_t i = target == any_value ? 0 : 1; i < pieces.size(); ++i) {
      total ^= value(address_of(pieces[i]));
    }
    if (target == any_value) return total;
    return pieces.empty() ? target == 0 : equals(address_of(pieces[0]), target ^ total);
  }

 private:
  // An option: a nimber plus the pieces whose values are not known, the largest first.
  struct Couple {
    std::uint32_t difficulty;
    std::uint32_t first;
    std::uint16_t count;
    std::uint16_t nimber;
    Excluded excluded;  // for the first piece
    float rank = 0;
  };

  struct Frame {
    std::vector<Piece> pieces;
    std::vector<std::uint32_t> ends;
    std::vector<Address> addresses;
    std::vector<Couple> couples;
  };

  static Address address_of(const Piece& piece) {
    Key key;
    std::copy_n(piece.state.begin(), key.size(), key.begin());
    return Table::address(key);
  }

  Excluded known(const Address& piece) const { return table_.find(piece).value_or(Excluded()); }

  unsigned value(const Address& piece) { return settle(piece, any_value).least_left(); }

  bool equals(const Address& piece, unsigned value) {
    if (value > Excluded::max_value) throw Unsuited{};
    return !settle(piece, value).has(value);
  }

  unsigned small_value(const Address& piece) {
    if (const auto found = small_values_.find(piece); found != small_values_.end()) {
      return found->second;
    }
    const unsigned result = value(piece);
    if (small_values_.size() == most_small_values) small_values_.clear();
    return small_values_[piece] = result;
  }

  // Searches until it is known whether the piece has the value `target`.
  Excluded settle(const Address& piece, unsigned target) {
    Excluded excluded = known(piece);
    if (excluded.settles(target)) return excluded;
    const auto is_settled = [&] { return known(piece).settles(target); };
    if (frames_.size() == scout_->depth()) frames_.push_back(std::make_unique<Frame>());
    Frame& frame = *frames_[scout_->depth()];
    const Scout::Node node(*scout_, piece.hash, is_settled);
    const auto remember = [&] {
      table_.update(piece, node.nodes(), [&](Excluded& stored) {
        stored.add(excluded);
        excluded = stored;
      });
    };

    list_options(piece, frame, target, excluded);
    for (unsigned next = target; !excluded.settles(target); next = any_value) {
      if (next == any_value) next = excluded.least_left();
      if (next == any_value) throw Unsuited{};
      // With no option equal to *n, the value is at most n.
      if (!find_option(frame, next, excluded)) excluded.add_above(next);
      if (!scout_->is_alone() && !excluded.settles(target)) remember();
    }
    remember();
    return excluded;
  }

  // Most pieces are settled by an option that is in the table, and the rest need not be made then.
  void list_options(const Address& piece, Frame& frame, unsigned target, Excluded& excluded) {
    Packed state = {};
    std::ranges::copy(piece.key, state.begin());
    frame.pieces.clear();
    frame.ends.clear();
    frame.addresses.clear();
    frame.couples.clear();
    std::size_t judged = 0;
    const auto judge_up_to = [&](std::size_t end) {
      for (std::size_t i = frame.addresses.size(); i < frame.pieces.size(); ++i) {
        const Address& address = frame.addresses.emplace_back(address_of(frame.pieces[i]));
        if (!frame.pieces[i].is_small) table_.prefetch(address);
      }
      for (; judged < end; ++judged) {
        const std::uint32_t first = judged == 0 ? 0 : frame.ends[judged - 1];
        const Couple couple = make_couple(frame, first, frame.ends[judged]);
        if (couple.count == 0) {
          excluded.add(couple.nimber);
        } else {
          frame.couples.push_back(couple);
        }
      }
      return excluded.settles(target);
    };
    // The newest options wait a turn, while their entries are fetched.
    std::size_t made = 0;
    space_.split_options(state, frame.pieces, frame.ends,
                         [&] { return judge_up_to(std::exchange(made, frame.ends.size())); });
    if (excluded.settles(target)) return;
    judge_up_to(frame.ends.size());
    excluded.add_above(frame.ends.size());
  }

  // Small options come first, and those that are likelier to equal the value, as few others are
  // left.
  static void rank(std::vector<Couple>& couples, unsigned wanted) {
    for (Couple& couple : couples) {
      const unsigned target = wanted ^ couple.nimber;
      const bool is_next = target > 0 && couple.excluded.least_left() == target;
      couple.rank = std::sqrt(static_cast<float>(couple.difficulty)) -
                    3 * couple.excluded.count_below(8) - 4 * is_next;
    }
    std::ranges::sort(couples, {}, &Couple::rank);
  }

  Couple make_couple(Frame& frame, std::uint32_t first, std::uint32_t end) {
    Couple couple = {0, first, 0, 0, {}};
    int largest = 0;
    for (std::uint32_t i = first; i < end; ++i) {
      const Address piece = frame.addresses[i];
      if (frame.pieces[i].is_small) {
        couple.nimber ^= small_value(piece);
      } else if (const Excluded excluded = known(piece); excluded.leaves_one()) {
        couple.nimber ^= excluded.least_left();
      } else {
        const int size = frame.pieces[i].size;
        couple.difficulty += size * size;
        Address& slot = frame.addresses[first + couple.count++] = piece;
        if (size <= largest) continue;
        largest = size;
        couple.excluded = excluded;
        std::swap(slot, frame.addresses[first]);
      }
    }
    return couple;
  }

  // Whether some option has the value. Every option's value that comes to light is excluded.
  bool find_option(Frame& frame, unsigned wanted, Excluded& excluded) {
    rank(frame.couples, wanted);
    for (const bool may_put_off : {true, false}) {
      for (Couple& couple : frame.couples) {
        for (; couple.count > 1; --couple.count) {
          couple.nimber ^= value(frame.addresses[couple.first + couple.count - 1]);
        }
        const unsigned target = wanted ^ couple.nimber;
        const bool is_eldest = &couple == frame.couples.data();
        if (couple.excluded.has(target)) continue;
        if (target > Excluded::max_value) throw Unsuited{};
        const Address& piece = frame.addresses[couple.first];
        if (!is_eldest && may_put_off && scout_->is_taken(piece.hash)) continue;
        couple.excluded = settle(piece, target);
        if (couple.excluded.leaves_one())
          excluded.add(couple.excluded.least_left() ^ couple.nimber);
        if (!couple.excluded.has(target)) return true;
      }
      if (scout_->is_alone()) break;
    }
    return false;
  }

  struct Same {
    std::size_t operator()(const Address& address) const { return address.hash; }
    bool operator()(const Address& a, const Address& b) const { return a.key == b.key; }
    using is_avalanching = void;
  };

  static constexpr std::size_t most_small_values = 1 << 17;

  ImpartialSpace& space_;
  Table& table_;
  Scout* scout_ = nullptr;
  std::vector<std::unique_ptr<Frame>> frames_;
  // Small pieces are met most often, so each thread keeps their values near at hand.
  boost::unordered_flat_map<Address, std::uint8_t, Same, Same> small_values_;
};

class NimSearch {
 public:
  virtual ~NimSearch() = default;
  virtual unsigned answer(const Packed& state, unsigned target, std::uint64_t most_nodes) = 0;
};

template <std::size_t Words>
class SizedNimSearch final : public NimSearch {
 public:
  SizedNimSearch(Limits& limits, ImpartialSpace& space)
      : limits_(limits), space_(space), table_(limits) {
    const unsigned threads = space.traits.is_shared ? limits.threads() : 1;
    for (unsigned thread = 0; thread < threads; ++thread) searchers_.emplace_back(space, table_);
  }

  unsigned answer(const Packed& state, unsigned target, std::uint64_t most_nodes) override {
    std::vector<Piece> pieces;
    space_.split(state, pieces);
    std::ranges::sort(pieces, std::greater(),
                      [](const Piece& piece) { return std::pair(piece.size, piece.state); });
    const auto same = [](const Piece& a, const Piece& b) { return a.state == b.state; };
    for (auto pair = pieces.begin();
         (pair = std::adjacent_find(pair, pieces.end(), same)) != pieces.end();) {
      pair = pieces.erase(pair, pair + 2);
    }
    if (most_nodes != unlimited_nodes) most_nodes += nodes_;
    return Scout::run(limits_, searchers_.size(), nodes_, most_nodes, [&](Scout& scout) {
      return searchers_[scout.thread()].answer(scout, pieces, target);
    });
  }

 private:
  using Searcher = NimSearcher<std::array<std::uint64_t, Words>>;

  Limits& limits_;
  ImpartialSpace& space_;
  typename Searcher::Table table_;
  std::deque<Searcher> searchers_;
  std::uint64_t nodes_ = 0;
};

// The searches of the last few spaces are kept, unless their tables crowd out a new one.
NimSearch& search_of(Context& context, const std::shared_ptr<ImpartialSpace>& space) {
  struct Kept {
    std::shared_ptr<ImpartialSpace> space;
    std::unique_ptr<NimSearch> search;
  };
  constexpr std::size_t most_kept = 8;
  auto& kept = context.cache<std::deque<Kept>>();
  const auto found = std::ranges::find(kept, space, &Kept::space);
  if (found != kept.end()) return *found->search;
  Limits& limits = context.limits();
  while (!kept.empty() &&
         (kept.size() == most_kept || limits.memory_left() < limits.memory() / 2)) {
    kept.pop_front();
  }
  std::unique_ptr<NimSearch> search;
  if (space->traits.words == 1) search = std::make_unique<SizedNimSearch<1>>(limits, *space);
  if (space->traits.words == 2) search = std::make_unique<SizedNimSearch<2>>(limits, *space);
  if (space->traits.words == 3) search = std::make_unique<SizedNimSearch<3>>(limits, *space);
  kept.push_back({space, std::move(search)});
  return *kept.back().search;
}

}  // namespace

unsigned nim_value(Context& context, const Placed<ImpartialSpace>& position,
                   std::uint64_t most_nodes) {
  return search_of(context, position.space).answer(position.state, any_value, most_nodes);
}

bool has_nim_value(Context& context, const Placed<ImpartialSpace>& position, unsigned value) {
  if (value > Excluded::max_value) throw Unsuited{};
  return search_of(context, position.space).answer(position.state, value, unlimited_nodes) != 0;
}

}  // namespace grundy::proof
