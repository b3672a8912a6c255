#include <grundy/games/board/bits.hpp>

namespace grundy {

WideBits WideBits::operator<<(int places) const {
  const int whole = places / 64;
  const int rest = places % 64;
  WideBits result;
  for (int i = whole; i < size; ++i) {
    result.words_[i] = words_[i - whole] << rest;
    if (i > whole) result.words_[i] |= words_[i - whole - 1] >> 1 >> (63 - rest);
  }
  return result;
}

WideBits WideBits::operator>>(int places) const {
  const int whole = places / 64;
  const int rest = places % 64;
  WideBits result;
  for (int i = whole; i < size; ++i) {
    result.words_[i - whole] = words_[i] >> rest;
    if (i + 1 < size) result.words_[i - whole] |= words_[i + 1] << 1 << (63 - rest);
  }
  return result;
}

int count(const WideBits& bits) {
  int total = 0;
  for (const Word word : bits.words_) total += word == 0 ? 0 : count(word);
  return total;
}

int lowest(const WideBits& bits) {
  int i = 0;
  while (bits.words_[i] == 0) ++i;
  return 64 * i + lowest(bits.words_[i]);
}

int highest(const WideBits& bits) {
  int i = WideBits::size - 1;
  while (bits.words_[i] == 0) --i;
  return 64 * i + highest(bits.words_[i]);
}

WideBits without_lowest(WideBits bits) {
  for (Word& word : bits.words_) {
    if (word == 0) continue;
    word = without_lowest(word);
    break;
  }
  return bits;
}

WideBits reversed(const WideBits& bits) {
  WideBits result;
  for (int i = 0; i < WideBits::size; ++i) {
    result.words_[i] = reversed(bits.words_[WideBits::size - 1 - i]);
  }
  return result;
}

}  // namespace grundy
