// Who wins each sum that has been searched. A key spells out the whole sum, so keys vary in length;
// each goes to the narrowest of several tables that holds it.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>

#include <grundy/solve/proof/sum.hpp>
#include <grundy/solve/transposition_table.hpp>

namespace grundy::proof {

class SumKey {
 public:
  static constexpr std::size_t capacity = 62;
  static constexpr std::uint32_t max_space_id = (1 << 24) - 1;

  // The words are: the mover, the number of terms and the first term's space; the offset; each
  // term, after its space if it is not the first; each shape, which is never 0. A sum that is too
  // long gets no key.
  void assign(const Sum& sum, Player mover) {
    std::size_t length = 2 + sum.shapes.size();
    for (const Term& term : sum.terms) length += 2 * term.space->traits.words + 1;
    length_ = 0;
    if (length > capacity) return;
    const std::uint32_t first_space = sum.terms.empty() ? 0 : sum.terms[0].space->id;
    push(first_space << 8 | sum.terms.size() << 1 | index(mover));
    push(sum.offset.bits);
    for (const Term& term : sum.terms) {
      if (&term != sum.terms.data()) push(term.space->id);
      for (int i = 0; i < term.space->traits.words; ++i) {
        push(term.state[i]);
        push(term.state[i] >> 32);
      }
    }
    for (const Profile* shape : sum.shapes) push(shape->shape.bits);
  }

  std::size_t length() const { return length_; }

  template <std::size_t N>
  std::array<std::uint32_t, N> padded() const {
    std::array<std::uint32_t, N> words;
    for (std::size_t i = 0; i < N; ++i) words[i] = i < length_ ? words_[i] : 0;
    return words;
  }

 private:
  void push(std::uint32_t word) { words_[length_++] = word; }

  std::size_t length_ = 0;
  std::array<std::uint32_t, capacity> words_;
};

class SumTable {
 public:
  explicit SumTable(Limits& limits)
      : narrow_(limits), medium_(limits), wide_(limits), widest_(limits) {}

  // Starts to fetch the entry, and returns the key's hash.
  std::uint64_t prefetch(const SumKey& key) {
    return with_table(key, [](auto& table, const auto& address) {
      table.prefetch(address);
      return address.hash;
    });
  }

  std::optional<bool> find(const SumKey& key) {
    if (key.length() == 0) return std::nullopt;
    return with_table(key, [](auto& table, const auto& address) { return table.find(address); });
  }

  void store(const SumKey& key, bool wins, std::uint64_t nodes) {
    if (key.length() == 0) return;
    with_table(key, [&](auto& table, const auto& address) {
      table.update(address, nodes, [&](bool& stored) { stored = wins; });
    });
  }

 private:
  template <std::size_t N>
  using Table = TranspositionTable<std::array<std::uint32_t, N>, bool>;

  template <class Use>
  auto with_table(const SumKey& key, Use use)
      -> std::invoke_result_t<Use, Table<5>&, Table<5>::Address> {
    const auto in = [&]<std::size_t N>(Table<N>& table) {
      return use(table, table.address(key.padded<N>()));
    };
    if (key.length() <= 5) return in(narrow_);
    if (key.length() <= 10) return in(medium_);
    return key.length() <= 20 ? in(wide_) : in(widest_);
  }

  Table<5> narrow_;
  Table<10> medium_;
  Table<20> wide_;
  Table<SumKey::capacity> widest_;
};

}  // namespace grundy::proof
