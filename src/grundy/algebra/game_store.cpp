#include <algorithm>
#include <bit>
#include <mutex>
#include <utility>
#include <vector>

#include <boost/unordered/unordered_flat_set.hpp>
#include <boost/unordered/unordered_map.hpp>

#include <grundy/algebra/game_store.hpp>
#include <grundy/base/error.hpp>

namespace grundy {
namespace {

constexpr std::uint32_t header_words = sizeof(Node) / sizeof(Game);

[[noreturn]] void fail_full() { throw LimitError("there are too many distinct values to store"); }

struct NumberHash {
  std::size_t operator()(const Dyadic& x) const { return hash_value(x.numerator()) + x.exponent(); }
  std::size_t operator()(const std::pair<Integer, Integer>& pair) const {
    return boost::hash_value(pair);
  }
};

// Gives each distinct item an index below 2^30.
template <class T>
class Numbering {
 public:
  std::uint32_t index(T item) {
    if (items_.size() >= Shape::large_flag) fail_full();
    items_.reserve(std::bit_ceil(items_.size() + 1));
    const auto [place, added] = indices_.try_emplace(std::move(item), items_.size());
    if (added) items_.push_back(&place->first);
    return place->second;
  }

  const T& operator[](std::uint32_t index) const { return *items_[index]; }

 private:
  boost::unordered_map<T, std::uint32_t, NumberHash> indices_;
  std::vector<const T*> items_;
};

struct Entry {
  Shape shape;
  std::uint32_t hash;
};

struct Probe {
  const Node& header;
  std::span<const Game> options;
  const GameStore& store;
};

struct Hash {
  using is_transparent = void;
  std::size_t operator()(Entry entry) const { return entry.hash; }
  std::size_t operator()(const Probe& probe) const { return probe.header.hash; }
};

struct Equal {
  using is_transparent = void;
  bool operator()(Entry a, Entry b) const { return a.shape == b.shape; }
  bool operator()(const Probe& probe, Entry entry) const {
    if (entry.hash != probe.header.hash) return false;
    const Node& node = probe.store.node(entry.shape);
    return node.counts == probe.header.counts && std::ranges::equal(node.options(), probe.options);
  }
};

using Index = boost::unordered_flat_set<Entry, Hash, Equal>;

struct Chunk {
  std::unique_ptr<std::uint64_t[]> words;
  std::uint32_t used = 0;
};

}  // namespace

struct GameStore::Tables {
  std::mutex mutex;
  Numbering<Dyadic> numbers;
  Numbering<std::pair<Integer, Integer>> up_stars;
  std::vector<Chunk> chunks;
  Index index;                 // of every node, or empty after forget_unkept()
  std::uint32_t kept_end = 0;  // the address after the newest node that was kept
};

GameStore::GameStore(Context& context)
    : limits_(context.limits()),
      chunks_(new std::uint64_t*[max_chunks]),
      tables_(std::make_unique<Tables>()) {}

GameStore::~GameStore() = default;

Number GameStore::number(const Dyadic& x) {
  if (const auto top = narrow<std::int32_t>(x.numerator()); top && x.exponent() < Number::point) {
    const std::int64_t bits = std::int64_t{*top} << (Number::point - x.exponent());
    if (std::in_range<std::int32_t>(bits)) return {static_cast<std::int32_t>(bits)};
  }
  const std::lock_guard lock(tables_->mutex);
  return {static_cast<std::int32_t>(tables_->numbers.index(x) * 2 + 1)};
}

Dyadic GameStore::dyadic(Number x) const {
  if (x.is_small()) {
    const int twos = std::countr_zero(static_cast<std::uint32_t>(x.bits | Number::one));
    return {x.bits >> twos, static_cast<std::size_t>(Number::point - twos)};
  }
  const std::lock_guard lock(tables_->mutex);
  return tables_->numbers[x.bits / 2];
}

Shape GameStore::shape(const UpStar& value) {
  if (abs(value.ups) <= Shape::max_small && value.nimber <= Shape::max_small) {
    return Shape::small(static_cast<int>(value.ups), static_cast<std::uint32_t>(value.nimber));
  }
  const std::lock_guard lock(tables_->mutex);
  return {Shape::large_flag + tables_->up_stars.index({value.ups, value.nimber})};
}

UpStar GameStore::up_star(Shape shape) const {
  if (shape.is_small()) return {shape.ups(), shape.nimber()};
  const std::lock_guard lock(tables_->mutex);
  const auto& [ups, nimber] = tables_->up_stars[shape.bits - Shape::large_flag];
  return {ups, nimber};
}

Shape GameStore::intern(Node header, std::span<const Game> options) {
  std::uint64_t hash = header.counts[0];
  for (const Game option : options) {
    hash = (std::rotl(hash, 29) ^ option.bits()) * 0x9e3779b97f4a7c15;
  }
  header.hash = hash >> 32;

  const std::lock_guard lock(tables_->mutex);
  Index& index = tables_->index;
  if (index.empty()) rebuild_index();
  const auto found = index.find(Probe{header, options, *this});
  if (found != index.end()) return found->shape;

  header.depth = 1;
  for (const Game option : options) {
    if (!option.shape.is_node()) continue;
    header.depth = std::max<int>(header.depth, node(option.shape).depth + 1);
  }
  if (header.depth > max_value_depth) {
    throw LimitError("a canonical form is more than {} moves deep", max_value_depth);
  }
  if (index.size() == index.max_load()) limits_.reserve(2 * index.bucket_count() * sizeof(Entry));
  const Shape shape = append(header, options);
  index.insert({shape, header.hash});
  return shape;
}

Shape GameStore::append(const Node& header, std::span<const Game> options) {
  static_assert(header_words + 2 * max_value_options <= chunk_words);
  std::vector<Chunk>& chunks = tables_->chunks;
  const std::uint32_t words = header_words + options.size();
  if (chunks.empty() || chunks.back().used + words > chunk_words) {
    if (chunks.size() == max_chunks) fail_full();
    chunks.push_back({std::unique_ptr<std::uint64_t[]>(new std::uint64_t[chunk_words])});
    chunks_[chunks.size() - 1] = chunks.back().words.get();
  }
  Chunk& chunk = chunks.back();
  const std::uint32_t address = (chunks.size() - 1) * chunk_words + chunk.used;
  Node* node = new (&chunk.words[chunk.used]) Node(header);
  std::uninitialized_copy(options.begin(), options.end(), reinterpret_cast<Game*>(node + 1));
  chunk.used += words;
  return {Shape::node_flag + address};
}

void GameStore::rebuild_index() {
  Index index;
  for (std::uint32_t chunk = 0; chunk < tables_->chunks.size(); ++chunk) {
    for (std::uint32_t word = 0; word < tables_->chunks[chunk].used;) {
      const Shape shape = {Shape::node_flag + chunk * chunk_words + word};
      index.insert({shape, node(shape).hash});
      word += header_words + node(shape).options().size();
    }
  }
  tables_->index = std::move(index);
}

// A node is made after its options, so keeping all older nodes keeps those.
void GameStore::keep(Game game) {
  if (!game.shape.is_node()) return;
  const std::uint32_t words = header_words + node(game.shape).options().size();
  const std::lock_guard lock(tables_->mutex);
  tables_->kept_end = std::max(tables_->kept_end, game.shape.bits - Shape::node_flag + words);
}

void GameStore::forget_unkept() {
  const std::uint32_t end = tables_->kept_end;
  tables_->chunks.resize((end + chunk_words - 1) / chunk_words);
  if (end > 0) tables_->chunks.back().used = (end - 1) % chunk_words + 1;
  tables_->index = Index();
}

}  // namespace grundy
