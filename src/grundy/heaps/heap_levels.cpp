#include <algorithm>
#include <map>

#include <grundy/heaps/heap_levels.hpp>

namespace grundy::heaps {

HeapLevels::HeapLevels(const HeapRules& rules, const ValueArray& values, const Period& period)
    : rules_(rules) {
  const std::size_t start = std::max<std::size_t>(period.preperiod, 1), end = start + period.period;
  const auto even_part = static_cast<std::uint32_t>(period.saltus & -period.saltus);
  base_ = even_part;
  for (std::size_t heap = 0; heap < std::max<std::size_t>(end, rules.largest_take() + 1); ++heap) {
    base_ = std::max(base_, std::bit_ceil(values[heap] + 1));
  }
  cycle_ = static_cast<std::uint32_t>(period.saltus / even_part);
  shift_ = static_cast<std::int64_t>(period.period * (base_ / even_part));

  samples_.resize(cycle_ + 1);
  std::int64_t least = 0, most = 0;
  for (std::size_t first = 1; first < end; ++first) {
    std::uint64_t value = values[first];
    for (std::size_t heap = first; value / base_ <= cycle_;
         heap += period.period, value += period.saltus) {
      const auto level = static_cast<std::int64_t>(value / base_);
      const std::int64_t offset = static_cast<std::int64_t>(cycle_ * heap) - shift_ * level;
      samples_[level].push_back({offset, static_cast<std::uint32_t>(value % base_)});
      least = std::min(least, offset);
      most = std::max(most, offset);
      if (level == 0) last_of_level_0_ = std::max(last_of_level_0_, heap);
      if (first < start) break;
    }
  }
  for (std::vector<Sample>& samples : samples_) std::ranges::sort(samples, {}, &Sample::offset);
  const auto takes = static_cast<std::int64_t>(cycle_ * rules.largest_take());
  least_excess_ = static_cast<int>((least - takes - 3 * most) / shift_);
  most_excess_ = static_cast<int>((most - 3 * least) / shift_);
}

std::optional<HeapMove> HeapLevels::move_to(const Integer& heap, const Integer& value,
                                            const Integer& target, Limits& limits) const {
  const Integer level = value / base_, nim_sum = target / base_;
  const auto offset = static_cast<std::int64_t>(heap * cycle_ - level * shift_);
  for (int excess = least_excess_; excess <= most_excess_; ++excess) {
    const Integer twice_carries = level + excess - nim_sum;
    if (twice_carries < 0 || bit_test(twice_carries, 0)) continue;
    // One choice of levels for each choice of types, built from the top bit down.
    std::map<Types, Levels> choices{{Types{}, Levels{}}};
    for (std::size_t place = bit_length(nim_sum | twice_carries); place-- > 0;) {
      limits.check();
      std::map<Types, Levels> longer;
      const int ones = int{bit_test(nim_sum, place)} + 2 * int{bit_test(twice_carries, place + 1)};
      for (const auto& choice : choices) {
        append_bits(choice.first, ones, [&](const Types& types, unsigned bits) {
          const auto [entry, is_new] = longer.try_emplace(types, choice.second);
          for (int i = 0; is_new && i < 3; ++i) {
            if ((bits >> i & 1) != 0) bit_set(entry->second[i], place);
          }
        });
      }
      choices = std::move(longer);
    }
    for (const auto& [types, levels] : choices) {
      if (!std::ranges::is_sorted(types, std::greater<>())) continue;
      const auto low = static_cast<std::uint32_t>(target % base_);
      if (auto move = move_with(types, levels, offset - shift_ * excess, low, limits)) return move;
    }
  }
  return std::nullopt;
}

// A move to parts of these levels, whose offsets, with the take's, sum to `offset`.
std::optional<HeapMove> HeapLevels::move_with(const Types& types, const Levels& levels,
                                              std::int64_t offset, std::uint32_t low,
                                              Limits& limits) const {
  limits.check();
  const std::vector<Sample> absent{{0, 0}};
  for (int parts = 1; parts <= 3; ++parts) {
    if (parts < 3 && types[parts] != 0) continue;
    const std::vector<Sample>& firsts = samples_[types[0]];
    for (const std::uint64_t amount : rules_.amounts_leaving(parts)) {
      for (const Sample& third : parts >= 3 ? samples_[types[2]] : absent) {
        for (const Sample& second : parts >= 2 ? samples_[types[1]] : absent) {
          const std::int64_t rest =
              offset - static_cast<std::int64_t>(cycle_ * amount) - second.offset - third.offset;
          const auto first = std::ranges::lower_bound(firsts, rest, {}, &Sample::offset);
          if (first == firsts.end() || first->offset != rest ||
              (first->low ^ second.low ^ third.low) != low)
            continue;
          const std::array offsets{rest, second.offset, third.offset};
          HeapMove move{amount, {}};
          for (int i = 0; i < parts; ++i)
            move.parts.push_back((levels[i] * shift_ + offsets[i]) / cycle_);
          std::sort(move.parts.begin(), move.parts.end());
          return move;
        }
      }
    }
  }
  return std::nullopt;
}

}  // namespace grundy::heaps
